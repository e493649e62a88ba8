talus_library(talus_mml
    SOURCES Settings.cpp SettingsReader.cpp SlopesApplier.cpp SlopesReader.cpp SlopesSchema.cpp SlopesWriter.cpp
        SurfaceShaping.cpp Xml.cpp
    PUBLIC talus_files
    PRIVATE pugixml::pugixml)
