talus_library(talus_render
    SOURCES CapMesh.cpp LevelMesh.cpp LineProfile.cpp Mesh.cpp Scene.cpp TextureLibrary.cpp TransferModes.cpp Visibility.cpp
        WallDressing.cpp WallMesh.cpp
    PUBLIC talus_world)

talus_library(talus_opengl
    SOURCES OpenGL/Canvas.cpp OpenGL/Handle.cpp OpenGL/Program.cpp OpenGL/Renderer.cpp OpenGL/Textures.cpp
    PUBLIC talus_render
    PRIVATE GLEW::GLEW OpenGL::GL glm::glm)
talus_embed_text(talus_opengl ${PROJECT_SOURCE_DIR}/data/shaders/world.vert)
talus_embed_text(talus_opengl ${PROJECT_SOURCE_DIR}/data/shaders/world.frag)
