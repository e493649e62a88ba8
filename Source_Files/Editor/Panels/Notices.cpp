#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Client/Banners.h"
#include "Client/Theme.h"
#include "Editor/Gui/Gui.h"
#include "Editor/Panels/Panels.h"

namespace talus::editor {
namespace {

// How long a status message stays on screen.
constexpr double status_seconds = 5;
constexpr double error_seconds = 10;

/// Draws text on a dark box with a coloured edge, and returns the height that it takes. `anchor` is the top left
/// corner, or with `grows_up` the bottom left.
float draw_notice(ScreenPoint anchor, bool grows_up, float widest, const std::string& text, Pixel edge,
                  Pixel colour) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ScreenPoint margin = ScreenPoint{12, 6} * gui_scale();
    const float wrap = std::max(widest - 2 * margin.x, 1.0F);
    const ScreenPoint size = from_gui(ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap)) + margin * 2;
    const ScreenPoint corner{std::round(anchor.x), std::round(grows_up ? anchor.y - size.y : anchor.y)};
    canvas.AddRectFilled(to_gui(corner), to_gui(corner + size), to_gui_colour(theme::background, 0.88F));
    canvas.AddRectFilled(to_gui(corner), {corner.x + 3 * gui_scale(), corner.y + size.y}, to_gui_colour(edge));
    canvas.AddText(nullptr, 0, to_gui(corner + margin), to_gui_colour(colour), text.c_str(), nullptr, wrap);
    return size.y + 6 * gui_scale();
}

}  // namespace

void Notices::draw(EditorState& state, ScreenBox box, bool is_playing, const std::string& hover_text,
                   double seconds) {
    EditSession& session = state.session;
    const EditorOptions& options = state.options;
    status_seconds_left_ -= seconds;
    if (std::optional<StatusMessage> status = session.take_status()) {
        status_ = std::move(*status);
        status_seconds_left_ = status_.is_error ? error_seconds : status_seconds;
    }
    const ScreenBox room = box.inset(8 * gui_scale());
    const Document& document = session.document();
    ScreenPoint top{room.x, room.y};
    const auto add_at_top = [&](const std::string& text, Pixel edge) {
        top.y += draw_notice(top, false, room.width, text, edge, theme::bright_text);
    };
    if (!document.problem().empty()) {
        add_at_top(
            fmt::format("{}\n\n{}",
                        document.is_locked()
                            ? "The slopes file does not load. Mend it in a text editor, and it will appear here."
                            : "Not reloaded: this is the last good version.",
                        format_for_screen(document.problem())),
            theme::dark_accent);
    }
    if (is_playing)
        add_at_top(fmt::format("Esc: back to the editor     1: fly on from here     3: {}",
                               options.shows_flat ? "slopes" : "flat"),
                   theme::accent);
    if (options.shows_flat) add_at_top("As an older engine has it, once flattened", theme::accent);
    if (!is_playing && options.animates_motions) add_at_top("Watching the motions. Space stops.", theme::accent);
    if (!is_playing && !options.animates_motions && session.pose() > 0)
        add_at_top(fmt::format("Shaping key {} of the motion", session.pose()), theme::accent);
    if (!is_playing && options.drags_neighbours)
        add_at_top("Corners and edges drag their neighbours along", theme::accent);
    if (!is_playing && !options.picks_media) add_at_top("Pointing through liquids", theme::accent);
    for (int i = 0; i < overlay_count && !is_playing; ++i) {
        if (options.shows_overlay[i]) add_at_top(overlay_styles[i].meaning, overlay_styles[i].colour);
    }

    ScreenPoint bottom{room.x, room.bottom()};

    if (!hover_text.empty()) draw_notice(bottom, true, room.width, hover_text, theme::panel_grey, theme::dim_text);
    bottom.y -= 33 * gui_scale();
    if (status_seconds_left_ <= 0 || status_.text.empty()) return;
    const std::string text = format_for_screen(status_.text);
    if (is_playing) return add_at_top(text, theme::accent);
    draw_notice(bottom, true, room.width, text, status_.is_error ? theme::dark_accent : theme::accent,
                theme::bright_text);
}

}  // namespace talus::editor
