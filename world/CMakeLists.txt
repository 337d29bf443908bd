if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC limits how far inlining may grow a file. A batch soon meets that, and each turn is slower.
  add_compile_options(--param=inline-unit-growth=200)
endif()

earshot_layer(world_text text fmt::fmt PkgConfig::Utf8proc)
earshot_layer(world_map map world_text)
earshot_layer(world_content content world_map PkgConfig::Lua)
earshot_layer(world_rules rules world_content)
earshot_layer(world_senses senses world_rules)
earshot_layer(world_meaning meaning world_content)
earshot_layer(world_narration narration world_senses world_meaning)
earshot_layer(world_save save world_narration)
earshot_layer(world_telling telling world_narration)
earshot_layer(world_commands commands world_telling world_save)
# Only the session links this, so nothing that it calls on can read or make a word.
earshot_layer(world_language language world_meaning)
earshot_layer(world session world_commands world_language)
