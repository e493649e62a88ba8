#include "Client/Banners.h"

#include <algorithm>
#include <vector>

#include "Client/Theme.h"

namespace talus {

std::string format_for_screen(std::string message) {
    for (const std::string_view marker : {": error: ", ": warning: "}) {
        for (std::size_t at = 0; (at = message.find(marker, at)) != std::string::npos;) {
            message.replace(at, marker.size(), 1, '\n');
            ++at;
            if (message[at] >= 'a' && message[at] <= 'z') message[at] = static_cast<char>(message[at] - 'a' + 'A');
        }
    }
    for (std::size_t at = 0; (at = message.find("\n  ", at)) != std::string::npos;) message.replace(at, 3, ".\n");
    return message;
}

void draw_toast(Overlay& overlay, std::string_view text, float opacity) {
    const float unit = theme::ui_scale(overlay);
    const TextStyle style{.size = 19 * unit, .colour = faded(theme::bright_text, opacity)};
    const float width = std::min(overlay.text_width(text, style), 840 * unit);
    const ScreenBox box{overlay.bounds().right() - width - 72 * unit, 24 * unit, width + 48 * unit, 40 * unit};
    theme::draw_slanted_box(overlay, box, faded(theme::background, 0.9F * opacity));
    overlay.rectangle({box.x, box.y, 4 * unit, box.height}, faded(theme::accent, opacity));
    overlay.label({box.x + 20 * unit, box.y, width + 1, box.height}, text, style);
}

void draw_error_banner(Overlay& overlay, std::string_view heading, std::string_view text) {
    const float unit = theme::ui_scale(overlay);
    const float margin = 20 * unit;
    const TextStyle style{.size = 17 * unit, .colour = theme::bright_text};
    const float leading = overlay.line_height(style) + 3 * unit;
    const std::vector<std::string> lines = overlay.wrapped(text, overlay.bounds().width - 2 * margin, style);
    const ScreenBox box{0, 0, overlay.bounds().width,
                        leading * static_cast<float>(lines.size() + 1) + 1.5F * margin};
    overlay.rectangle(box, faded(theme::background, 0.92F));
    overlay.rectangle({0, box.bottom(), box.width, 4 * unit}, theme::dark_accent);
    ScreenPoint at{margin, 0.75F * margin};
    overlay.text(at, heading, {.size = style.size, .colour = theme::accent, .bold = true});
    for (const std::string& line : lines) {
        at.y += leading;
        overlay.text(at, line, style);
    }
}

void draw_hint_bar(Overlay& overlay, std::string_view text) {
    const float unit = theme::ui_scale(overlay);
    const ScreenBox bar{0, 0, overlay.bounds().width, 40 * unit};
    TextStyle style{.size = 18 * unit, .colour = theme::background, .align = Align::centre};
    style.size *= std::min((bar.width - 40 * unit) / std::max(overlay.text_width(text, style), 1.0F), 1.0F);
    overlay.rectangle(bar, theme::accent);
    overlay.label(bar, text, style);
}

ScreenBox film_track(const Overlay& overlay) {
    const float unit = theme::ui_scale(overlay);
    return {20 * unit, 30 * unit, overlay.bounds().width - 40 * unit, 30 * unit};
}

void draw_film_bar(Overlay& overlay, float progress, std::string_view state, std::string_view help) {
    const float unit = theme::ui_scale(overlay);
    const ScreenBox bar{0, 0, overlay.bounds().width, 40 * unit};
    const ScreenBox track = film_track(overlay);
    const float middle = track.centre().y;
    overlay.rectangle({0, 0, bar.width, track.bottom()}, faded(theme::background, 0.85F));
    overlay.rectangle({track.x, middle - 3 * unit, track.width, 6 * unit}, theme::panel_grey);
    overlay.rectangle({track.x, middle - 3 * unit, track.width * progress, 6 * unit}, theme::accent);
    overlay.rectangle({track.x + track.width * progress - 2 * unit, middle - 8 * unit, 4 * unit, 16 * unit},
                      theme::bright_text);
    const ScreenBox words{20 * unit, 0, bar.width - 40 * unit, bar.height};
    overlay.label(words, state, {.size = 18 * unit, .colour = theme::bright_text});
    overlay.label(words, help, {.size = 16 * unit, .colour = theme::dim_text, .align = Align::right});
}

}  // namespace talus
