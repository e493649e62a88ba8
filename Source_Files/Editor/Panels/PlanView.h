// The plan view: a panel that shows the whole level from above.
#pragma once

#include <optional>

#include "MapEditing/Shaping/PendingEdit.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

/// Draws the panel. If a place on it was clicked, returns where the camera should go; where polygons overlap, each
/// click goes to the next.
std::optional<Camera> draw_plan(ScreenBox box, const Level& level, const Selection& selection,
                                const Camera& camera);

}  // namespace talus::editor
