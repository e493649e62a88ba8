if(APPLE)
    # Apple's own OpenAL lacks the extensions, and Homebrew keeps OpenAL Soft off the usual paths.
    set(CMAKE_FIND_FRAMEWORK NEVER)
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/openal-soft /usr/local/opt/openal-soft)
endif()
find_package(OpenAL REQUIRED)

talus_sources(sources)
talus_library(talus_sound
    SOURCES ${sources}
    PUBLIC talus_scenario talus_world glm::glm
    PRIVATE OpenAL::OpenAL ${SNDFILE_LIBRARY})
target_include_directories(talus_sound SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
