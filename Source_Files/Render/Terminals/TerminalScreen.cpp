#include "Render/Terminals/TerminalScreen.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

#include "Core/Random.h"
#include "Files/Terminals/TerminalText.h"
#include "GameWorld/World/World.h"
#include "Render/OverheadMap/OverheadMap.h"

namespace talus {
namespace {

// The layout is in terminal pixels. It is as wide as Marathon's, and taller, for more space between lines.
constexpr float screen_width = 640;
constexpr float screen_height = 356;
constexpr float bar_height = 18;
constexpr float character_width = 7;
constexpr float line_pitch = 13.5F;
constexpr float body_top = 29;
constexpr float body_height = lines_per_screen * line_pitch;
constexpr ScreenBox whole_body{9, body_top, 622, body_height};
constexpr ScreenBox wide_column{72, body_top, 497, body_height};
constexpr ScreenBox left_half{9, body_top, 307, body_height};
constexpr ScreenBox right_half{324, body_top, 307, body_height};
/// The monospaced font's character width, as a fraction of its size.
constexpr float advance = 0.602F;

constexpr Pixel border_colour{0, 0, 0, 255};
constexpr Pixel screen_colour{3, 8, 6, 255};

Index length_of(const StyledText& line) {
    Index length = 0;
    for (const TextRun& run : line) length += count_of(characters_of(run.text));
    return length;
}

class TerminalPainter {
public:
    TerminalPainter(Overlay& overlay, const World& world, const TerminalState& state, const TerminalTheme& theme)
        : overlay_(overlay),
          world_(world),
          state_(state),
          theme_(theme),
          terminal_(world.level.terminals[state.terminal]),
          page_(terminal_.pages[state.page]),
          lines_(wrapped_lines(page_)) {
        const ScreenBox room = overlay.bounds();
        const float most = std::min(room.width / screen_width, room.height / screen_height);
        // Round the scale so that characters are a whole number of pixels wide, and evenly spaced.
        scale_ = std::max(std::floor(most * character_width), 1.0F) / character_width;
        origin_ = {std::round((room.width - screen_width * scale_) / 2),
                   std::round((room.height - screen_height * scale_) / 2)};
    }

    void draw(const std::shared_ptr<const Image>& picture) {
        overlay_.rectangle(overlay_.bounds(), border_colour);
        overlay_.rectangle(to_pixels({0, 0, screen_width, screen_height}), screen_colour);
        const bool is_on_right = page_.picture_alignment == PictureAlignment::right;
        const ScreenBox beside = is_on_right ? right_half : left_half;
        const ScreenBox column = is_on_right ? left_half : right_half;
        switch (page_.kind) {
            case PageKind::log_on:
            case PageKind::log_off: draw_log_on(picture); break;
            case PageKind::static_noise: draw_static(); break;
            case PageKind::checkpoint:
                draw_map(beside);
                draw_text(column);
                break;
            case PageKind::picture:
                draw_picture(picture, page_.picture_alignment == PictureAlignment::centre ? whole_body : beside);
                draw_text(column);
                break;
            default: draw_text(wide_column);
        }
        draw_bars();
    }

private:
    ScreenBox to_pixels(ScreenBox box) const {
        return {origin_.x + std::round(box.x * scale_), origin_.y + std::round(box.y * scale_),
                std::round(box.width * scale_), std::round(box.height * scale_)};
    }

    TextStyle text_style(Pixel colour, Align align = Align::left) const {
        return {
            .face = Typeface::mono, .size = character_width * scale_ / advance, .colour = colour, .align = align};
    }

    /// Each character gets a fixed cell, whatever its glyph, since authors draw pictures with text.
    void draw_line(const StyledText& line, float x, float y) {
        const float cell = character_width * scale_;
        const ScreenBox row = to_pixels({x, y, 0, line_pitch});
        float left = row.x;
        for (const TextRun& run : line) {
            TextStyle type = text_style(theme_.text_colours[run.style.colour]);
            type.bold = run.style.bold;
            type.italic = run.style.italic;
            const float start = left;
            for (const std::string_view character : characters_of(run.text)) {
                if (character != " ") overlay_.text({left, row.y}, character, type);
                left += cell;
            }
            const float thickness = std::max(std::round(0.6F * scale_), 1.0F);
            if (run.style.underlined)
                overlay_.rectangle({start, row.y + std::round(12 * scale_), left - start, thickness}, type.colour);
        }
    }

    void draw_text(ScreenBox column) {
        const int end = std::min(state_.first_line + lines_per_screen, count_of(lines_));
        for (int i = state_.first_line; i < end; ++i)
            draw_line(lines_[i], column.x, column.y + static_cast<float>(i - state_.first_line) * line_pitch);
        if (count_of(lines_) <= lines_per_screen) return;

        const float per_line = body_height / static_cast<float>(lines_.size());
        const float x = screen_width - 5;
        overlay_.rectangle(to_pixels({x, body_top, 2, body_height}), faded(ink_, 0.15F));
        overlay_.rectangle(to_pixels({x, body_top + static_cast<float>(state_.first_line) * per_line, 2,
                                      static_cast<float>(end - state_.first_line) * per_line}),
                           faded(ink_, 0.7F));
    }

    /// Draws the Talus emblem, for a page whose picture is missing.
    void draw_emblem(ScreenBox area, float strength) {
        constexpr float turn = 2 * std::numbers::pi_v<float>;
        const ScreenPoint centre = to_pixels(area).centre();
        const float radius = 62 * scale_;
        const Pixel colour = mixed(screen_colour, ink_, strength);
        const float spin = static_cast<float>(state_.ticks_on_page % 720) / 720 * turn;
        for (const float third : {0.0F, turn / 3, 2 * turn / 3}) {
            overlay_.arc(centre, radius, third + spin, third + spin + 0.29F * turn, 5 * scale_, colour);
            overlay_.arc(centre, 0.86F * radius, third - spin, third - spin + 0.2F * turn, scale_, colour);
        }
        const auto at = [&](float x, float y) { return centre + ScreenPoint{x, y} * radius; };
        overlay_.smooth_polygon(std::array{at(-0.55F, 0.32F), at(0.1F, -0.52F), at(0.1F, 0.32F)}, colour);
        overlay_.smooth_polygon(std::array{at(0.16F, -0.44F), at(0.55F, 0.32F), at(0.16F, 0.32F)},
                                faded(colour, 0.55F));
    }

    void draw_border(ScreenBox area, float opacity) {
        overlay_.frame(to_pixels(area), std::max(std::round(scale_ / 2), 1.0F), faded(ink_, opacity));
    }

    void draw_placeholder(ScreenBox area, const std::string& words) {
        draw_border(area, 0.2F);
        draw_emblem(area, 0.25F);
        overlay_.label(to_pixels({area.x, area.centre().y + 78, area.width, line_pitch}), words,
                       text_style(faded(ink_, 0.45F), Align::centre));
    }

    /// Draws an image at its own size, or smaller to fit. Returns the box that it takes.
    ScreenBox draw_image(const std::shared_ptr<const Image>& image, ScreenBox area) {
        const float width = std::min(static_cast<float>(image->width), area.width);
        const float height = std::min(static_cast<float>(image->height), area.height);
        const ScreenBox box = fitted({image->width, image->height},
                                     {area.centre().x - width / 2, area.centre().y - height / 2, width, height});
        overlay_.picture(image, to_pixels(box));
        return box;
    }

    void draw_picture(const std::shared_ptr<const Image>& picture, ScreenBox area) {
        if (!picture) return draw_placeholder(area, fmt::format("no image {}", page_.parameter));
        draw_image(picture, area);
    }

    void draw_map(ScreenBox area) {
        const std::optional<Checkpoint> checkpoint = find_checkpoint(world_.level, page_.parameter);
        if (!checkpoint) return draw_placeholder(area, fmt::format("no checkpoint {}", page_.parameter));
        draw_checkpoint(overlay_, to_pixels(area), scale_, world_, *checkpoint, theme_.map, state_.ticks_on_page);
        draw_border(area, 0.35F);
    }

    void draw_log_on(const std::shared_ptr<const Image>& picture) {
        constexpr int max_caption_lines = 4;
        const int caption_lines = std::min(count_of(lines_), max_caption_lines);
        ScreenBox area = whole_body;
        area.height -= static_cast<float>(caption_lines + (terminal_.is_marathon_1 ? 3 : 1)) * line_pitch;
        if (!picture) draw_emblem(area, 0.85F);
        float y = (picture ? draw_image(picture, area).bottom() : area.centre().y + 74) + line_pitch / 2;
        if (terminal_.is_marathon_1) {
            TextStyle title = text_style(ink_, Align::centre);
            title.size *= 1.4F;
            title.bold = true;
            overlay_.label(to_pixels({area.x, y, area.width, 1.6F * line_pitch}),
                           theme_.label(TerminalLabel::title), title);
            y += 2 * line_pitch;
        }
        for (int i = 0; i < caption_lines; ++i) {
            const float width = character_width * static_cast<float>(length_of(lines_[i]));
            draw_line(lines_[i], (screen_width - width) / 2, y + static_cast<float>(i) * line_pitch);
        }
    }

    void draw_static() {
        const auto noise = std::make_shared<Image>(Size{320, 160});
        Random random{static_cast<std::uint64_t>(state_.ticks_on_page)};
        for (Pixel& pixel : noise->pixels) {
            const auto grey = static_cast<std::uint8_t>(random.next() % 200);
            pixel = {grey, grey, grey, 255};
        }
        overlay_.picture(noise, to_pixels({0, bar_height, screen_width, screen_height - 2 * bar_height}),
                         {255, 255, 255, 255}, false);
    }

    void draw_bar(float y, std::string_view left, std::string_view right) {
        overlay_.vertical_gradient(to_pixels({0, y, screen_width, bar_height}), theme_.bar,
                                   mixed(theme_.bar, border_colour, 0.3F));
        const ScreenBox words = to_pixels({whole_body.x, y, whole_body.width, bar_height});
        const TextStyle type = text_style(theme_.bar_text, Align::right);
        const float taken = overlay_.text_width(right, type) + character_width * scale_;
        overlay_.label(words, right, type);
        overlay_.label({words.x, words.y, words.width - taken, words.height}, left, text_style(theme_.bar_text));
    }

    void draw_bars() {
        // Shows world time, so that a film shows what its player saw.
        const std::int64_t seconds = world_.ticks / ticks_per_second;
        const std::string clock =
            fmt::format("T+{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        const float footer = screen_height - bar_height;
        if (page_.kind == PageKind::log_on) {
            draw_bar(0, theme_.label(TerminalLabel::connecting), clock);
            draw_bar(footer, theme_.label(TerminalLabel::maker), theme_.label(TerminalLabel::address));
        } else if (page_.kind == PageKind::log_off) {
            draw_bar(0, theme_.label(TerminalLabel::disconnecting), clock);
            draw_bar(footer, theme_.label(TerminalLabel::disconnected), "");
        } else {
            const bool has_more = state_.first_line + lines_per_screen < count_of(lines_);
            draw_bar(0, theme_.label(TerminalLabel::connected), clock);
            draw_bar(footer, count_of(lines_) > lines_per_screen ? "←→ Page   ↑↓ Scroll" : "←→ Page",
                     has_more ? "Space: More   Esc: Leave" : "Space: Next   Esc: Leave");
        }
    }

    Overlay& overlay_;
    const World& world_;
    const TerminalState& state_;
    const TerminalTheme& theme_;
    const Terminal& terminal_;
    const TerminalPage& page_;
    std::vector<StyledText> lines_;
    /// The theme's first text colour, which the decorations use too.
    Pixel ink_ = theme_.text_colours[0];
    float scale_ = 1;
    ScreenPoint origin_;
};

}  // namespace

void draw_terminal(Overlay& overlay, const World& world, const TerminalState& state, const TerminalTheme& theme,
                   const std::shared_ptr<const Image>& picture) {
    assert(state.is_open());
    TerminalPainter(overlay, world, state, theme).draw(picture);
}

}  // namespace talus
