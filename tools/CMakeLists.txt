add_subdirectory(art)
