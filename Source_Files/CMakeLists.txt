# Each folder is a library, and may include only the folders above it in this list.
add_subdirectory(Core)
add_subdirectory(Files)
