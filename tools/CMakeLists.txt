add_subdirectory(art)
add_subdirectory(plan)
add_subdirectory(map)
