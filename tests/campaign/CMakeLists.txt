file(GLOB sources CONFIGURE_DEPENDS bot/*.cpp)
talus_program(talus-bot SOURCES ${sources} PRIVATE talus_client CLI11::CLI11)
target_include_directories(talus-bot PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
