# Each folder is a library, and may include only the folders above it in this list.
add_subdirectory(Core)
add_subdirectory(Map)
add_subdirectory(Files)
add_subdirectory(MML)
add_subdirectory(Scenario)
add_subdirectory(GameWorld)
add_subdirectory(Render)
add_subdirectory(Shell)
