file(GLOB sources CONFIGURE_DEPENDS bot/*.cpp)
list(FILTER sources EXCLUDE REGEX "/Main\\.cpp$")
talus_library(talus_bot SOURCES ${sources} PUBLIC talus_shell)
target_include_directories(talus_bot PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

talus_program(talus-bot SOURCES bot/Main.cpp PRIVATE talus_bot CLI11::CLI11)
