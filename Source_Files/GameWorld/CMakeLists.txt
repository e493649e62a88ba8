talus_library(talus_world
    SOURCES World.cpp WorldHash.cpp
        Collision/Contact.cpp Collision/Move.cpp Collision/Surroundings.cpp Collision/Sweep.cpp Collision/Traverse.cpp
        Collision/Walls.cpp
        Mechanisms/Lights.cpp Mechanisms/Liquids.cpp Mechanisms/Mission.cpp Mechanisms/Motions.cpp
        Mechanisms/Panels.cpp Mechanisms/Platforms.cpp Mechanisms/Switching.cpp Mechanisms/Triggers.cpp
        Player/ActionKey.cpp Player/Footing.cpp Player/Gliding.cpp Player/Locomotion.cpp Player/Player.cpp
        Player/Start.cpp Player/Steering.cpp Player/Vitals.cpp
    PUBLIC talus_mml)
