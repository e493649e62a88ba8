talus_library(talus_mml
    SOURCES Settings.cpp SlopesApplier.cpp SlopesReader.cpp SlopesSchema.cpp SlopesWriter.cpp Xml.cpp
    PUBLIC talus_files
    PRIVATE pugixml::pugixml)
