#pragma once

#include <optional>

#include "MapEditing/SlopedLevel.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

/// A panel with the whole level seen from above. Returns where the camera should go, if a place is clicked; where
/// polygons overlap, each click goes to the next.
std::optional<Camera> draw_plan(ScreenBox box, const Level& level, const Selection& selection,
                                const Camera& camera);

}  // namespace talus::editor
