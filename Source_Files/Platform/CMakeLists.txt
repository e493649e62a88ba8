find_package(ICU REQUIRED COMPONENTS uc)
# Debian's libzip-config.cmake fails unless libzip's command-line tools are installed too.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

talus_sources(sources)
talus_library(talus_platform
    SOURCES ${sources}
    PUBLIC talus_core
    PRIVATE Boost::filesystem ICU::uc ZLIB::ZLIB ${ZIP_LIBRARY})
target_include_directories(talus_platform SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
