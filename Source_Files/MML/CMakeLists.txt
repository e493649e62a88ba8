talus_sources(sources)
talus_library(talus_mml
    SOURCES ${sources}
    PUBLIC talus_files
    PRIVATE pugixml::pugixml)
talus_embed_text(talus_mml ${PROJECT_SOURCE_DIR}/data/rules/Infinity.mml)
talus_embed_text(talus_mml ${PROJECT_SOURCE_DIR}/data/rules/Marathon1.mml)
