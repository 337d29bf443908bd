-- The flats first, every puzzle failed once, and the hero takes up the shawl.
-- Each run of explore and fight all has some to spare, so that the dice do not matter.

--[[ transcript
> go south
> open locker
> take all
> go north
> go north
> go west
> buy gansey
> wear gansey
> go dry quay
> go east
> talk tamsin
> 2
...when you have been bitten...
> talk tamsin
> 1
...My father left his rake...
> ask tamsin about dial
...Long hand to what breathes...
> go slipway
> enter
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> go parting stone
> read dial
...Trust your ears...
> listen
...soft weeping...
> turn dial
> 1
...And the short hand?...
> 2
...The hands spin loose...
> turn dial
> 3
@crash
> 2
...the fog rolls away...
> rest
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> go farthest bar
> talk to mother brine
...She sleeps on...
> go net racks
> go east
> go south
> rest
> down
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> go knocking alley
> listen to pipe
...three knocks, a rest, then one knock...
> knock on pipe
> 1
...spits cold water...
> knock on pipe
> 3
...the bolts slide back...
> explore
> rest
> down
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> explore
> fight all
> go shell cabinet
> take chalky shell
...deep under black water...
> go pump well
> pump
...about 90 turns...
> wait 65
...The clank of the pump is slowing...
> wait 35
...The pump stops...
> go shell cabinet
> listen to chalky shell
...deep under black water...
> go pump well
> pump
> go shell cabinet
> take spiny shell
...hermit crab...
> go pump well
> pump
> go shell cabinet
> take chalky shell
...the conch of Samphire...
> go farthest bar
> blow conch
...someone very large yawns...
> talk to mother brine
...what is to be done?...
> 2
...Are you sure?...
@crash
> 1
...has the best chair at last...You have won...
]]
