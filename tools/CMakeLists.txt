add_subdirectory(art)
add_subdirectory(plan)
add_subdirectory(map)
add_subdirectory(sound)
