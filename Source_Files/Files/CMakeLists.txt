find_package(ICU REQUIRED COMPONENTS uc)
# Debian's libzip-config.cmake fails unless libzip's command-line tools are installed too.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

talus_sources(sources)
talus_library(talus_files
    SOURCES ${sources}
    PUBLIC talus_map
    PRIVATE Boost::filesystem ICU::uc ZLIB::ZLIB ${ZIP_LIBRARY})
target_include_directories(talus_files SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
talus_embed_text(talus_files ${PROJECT_SOURCE_DIR}/data/physics/Standard.physics)
