-- Every errand, the whaler and then the flats, and the tide comes home.
-- Each run of explore and fight all has some to spare, so that the dice do not matter.

--[[ transcript
> talk odile
...master of a harbor...
@crash
> 2
...Five coins...
> go west
> talk gudrun
...One herring left...
> go west
> talk wick
...Is that stealing?...
> 1
...she will not mind...
> ask wick about rhyme
...Long hand breathing...
> take float
> go dry quay
> go east
> talk tamsin
...Not alone, I hope...
> 1
...My father left his rake...
> go east
> take wood
> go gudrun
> give wood to gudrun
...I will bang the pan...
> talk gudrun
...It cannot be hurried...
> wait 70
...The fish is ready...
> talk gudrun
...Done to a turn...
> go dry quay
> go north
> go west
> talk barnaby
...doing me a favor?...
> 2
...used a potato...
> buy gansey
> wear gansey
> sell float
> go fish market
> go north
> go north
> talk ezekiel
...I never started again...
> 1
...I sold it to the captain...
> ask ezekiel about shells
...it has the village in it...
> give kipper to ezekiel
...someone still cooks for me...
> wear cap
> go shingle bank
> go south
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
> go pay cabin
> talk quill
...Did the men get ashore?...
> 1
...The muster book would say...
> go knocking alley
> listen
...three knocks, a rest, then one knock...
> knock
...How do you knock?...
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
> go oil store
> take all
> go cable tier
> take all
> go pump well
> pump
...The pump clanks on by itself...
> go shell cabinet
> listen to rosy shell
...a gale...
> listen to chalky shell
...calling a child to supper...
> take chalky shell
...the conch of Samphire...
> blow conch
...someone very large yawns...
> up
> go pay cabin
> give book to quill
...well done, lads...
> up
> go to the shop
> give weight to barnaby
...Fifteen ounces...
> buy blade
> wield blade
> go dry quay
> go south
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
> go soft ground
> open cart
> take all
> go tamsin
> give rake to tamsin
...where his went...
> go old weir
> take all
> go parting stone
> listen
...slow breathing...
> turn dial
...the long hand?...
> 3
...And the short hand?...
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
> go wick
> give schooner to wick
...Not even sunk...
> go farthest bar
> talk to mother brine
...what is to be done?...
> 1
...one by one the boats stand up...You have won...
]]
