#include <GL/glew.h>

namespace talus::gl {

void clear_screen() {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void finish_drawing() {
    glFinish();
}

}  // namespace talus::gl
