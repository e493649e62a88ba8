#include "Shell/Menus/MenuDrawing.h"

#include <algorithm>
#include <cmath>

#include "Client/Theme.h"
#include "Core/Units.h"

namespace talus {
namespace {

using namespace theme;

// Lengths in layout units; see `ui_scale`.
constexpr float page_margin = 60;
constexpr float narrow_width = 370;
constexpr float wide_width = 720;
constexpr float padding = 16;
constexpr float cell_width = 156;
constexpr float control_width = 230;
constexpr float preview_width = 384;
constexpr float footer_height = 104;

class MenuPainter {
public:
    MenuPainter(Overlay& overlay, const Menu& menu, bool uses_pad)
        : overlay_(overlay),
          menu_(menu),
          uses_pad_(uses_pad),
          unit_(ui_scale(overlay)),
          is_wide_(menu.style == MenuStyle::wide),
          left_(page_margin * unit_),
          width_((is_wide_ ? wide_width : narrow_width) * unit_),
          row_height_(std::max(std::round((is_wide_ ? 40.0F : 46.0F) * unit_), 1.0F)),
          bottom_(overlay.bounds().height - footer_height * unit_) {}

    MenuLayout draw(MenuCursor& cursor) {
        const bool is_title = menu_.style == MenuStyle::title;
        draw_menu_panel(overlay_, left_ + width_ + (is_title ? 70.0F : is_wide_ ? 20.0F : 0.0F) * unit_);
        float y = is_title ? title_heading() : heading();
        if (!menu_.text.empty()) y = paragraphs(y);
        rows(y, cursor);
        const MenuRow focused = menu_.rows.empty() ? MenuRow{} : menu_.rows[cursor.row];
        if (focused.picture) preview(focused.picture, y);
        footer(focused);
        return layout_;
    }

    void draw_splash() {
        const ScreenBox screen = overlay_.bounds();
        if (menu_.picture) {
            overlay_.rectangle(screen, {0, 0, 0, 255});
            overlay_.picture(menu_.picture, fitted({menu_.picture->width, menu_.picture->height}, screen));
        } else {
            draw_plain_background(overlay_);
            const float middle = screen.height * 0.38F;
            TextStyle large = type(52, bright_text, Align::centre);
            large.bold = true;
            large.size *=
                std::clamp(860 * unit_ / std::max(overlay_.text_width(menu_.title, large), 1.0F), 0.5F, 1.0F);
            overlay_.label({left_ / 2, middle - 40 * unit_, screen.width - left_, 80 * unit_}, menu_.title, large);
            draw_slanted_box(overlay_, {screen.centre().x - 40 * unit_, middle + 48 * unit_, 80 * unit_, 5 * unit_},
                             accent);
            overlay_.label({left_, middle + 68 * unit_, screen.width - 2 * left_, 36 * unit_}, menu_.subtitle,
                           type(22, dim_text, Align::centre));
        }
        const float width = prompt_width(choose_button(), "Continue");
        const ScreenPoint at{screen.width - width - 12 * unit_, screen.height - 44 * unit_};
        overlay_.rectangle({at.x - 10 * unit_, at.y - 6 * unit_, width, 38 * unit_}, faded(background, 0.7F));
        prompt(at, choose_button(), "Continue");
    }

private:
    TextStyle type(float size, Pixel colour, Align align = Align::left) const {
        return {.size = size * unit_, .colour = colour, .align = align};
    }

    std::string_view choose_button() const { return uses_pad_ ? "A" : "Enter"; }

    float title_heading() {
        draw_logo(overlay_, {left_, 86 * unit_}, 84 * unit_);
        TextStyle style = type(21, dim_text);
        style.tracking = 1.5F * unit_;
        overlay_.label({left_, 188 * unit_, 460 * unit_, 32 * unit_}, menu_.subtitle, style);
        return 262 * unit_;
    }

    float heading() {
        TextStyle style = type(36, bright_text);
        style.bold = true;
        overlay_.label({left_, 44 * unit_, width_, 52 * unit_}, menu_.title, style);
        draw_slanted_box(overlay_, {left_, 100 * unit_, 64 * unit_, 5 * unit_}, accent);
        if (menu_.subtitle.empty()) return 132 * unit_;
        overlay_.label({left_, 114 * unit_, width_, 30 * unit_}, menu_.subtitle, type(19, dim_text));
        return 168 * unit_;
    }

    /// Draws the menu's text, shrinking the font until it fits above the rows. Returns the next y.
    float paragraphs(float y) {
        const float room =
            bottom_ - y - row_height_ * static_cast<float>(std::min(count_of(menu_.rows), 4)) - 24 * unit_;
        TextStyle style;
        std::vector<std::string> lines;
        float leading = 0;
        for (const float size : {20.0F, 17.0F, 15.0F}) {
            style = type(size, bright_text);
            leading = std::ceil(overlay_.line_height(style) * 1.2F);
            lines = overlay_.wrapped(menu_.text, width_, style);
            if (static_cast<float>(lines.size()) * leading <= room) break;
        }
        const auto most = static_cast<std::size_t>(std::max(room / leading, 1.0F));
        if (lines.size() > most) lines.resize(most), lines.back() = "…";
        for (const std::string& line : lines) {
            overlay_.text({left_, y}, line, style);
            y += leading;
        }
        return y + 24 * unit_;
    }

    ScreenBox cell_box(ScreenBox row, int cell, int count) const {
        const float x = row.right() - (padding + cell_width * static_cast<float>(count - cell)) * unit_;
        return ScreenBox{x, row.y, cell_width * unit_, row.height}.inset(3 * unit_);
    }

    void rows(float y, MenuCursor& cursor) {
        ScreenBox box{left_ - padding * unit_, std::round(y), width_ + padding * unit_, row_height_};
        for (int cell = 0; cell < count_of(menu_.cell_headings); ++cell) {
            ScreenBox above = cell_box(box, cell, count_of(menu_.cell_headings));
            above.y -= row_height_ * 0.85F;
            overlay_.label(above, menu_.cell_headings[cell], type(16, dim_text, Align::centre));
        }
        const int count = count_of(menu_.rows);
        const int shown = std::min(std::max(static_cast<int>((bottom_ - y + 1) / row_height_), 1), count);
        cursor.row = std::clamp(cursor.row, 0, std::max(count - 1, 0));
        if (count == 0) return;
        cursor.top_row =
            std::clamp(cursor.top_row, std::max(cursor.row - shown + 1, 0), std::min(cursor.row, count - shown));

        if (shown < count) {
            const ScreenBox track{box.right() + 14 * unit_, box.y, 5 * unit_,
                                  row_height_ * static_cast<float>(shown)};
            const float share = track.height / static_cast<float>(count);
            overlay_.rectangle(track, panel_grey);
            overlay_.rectangle({track.x, track.y + share * static_cast<float>(cursor.top_row), track.width,
                                share * static_cast<float>(shown)},
                               dim_text);
            layout_.scroll_bar = {track.x - 10 * unit_, track.y, track.width + 20 * unit_, track.height};
        }
        for (int index = cursor.top_row; index < cursor.top_row + shown; ++index, box.y += row_height_) {
            layout_.rows.push_back({index, box});
            row(menu_.rows[index], layout_.rows.back(), index == cursor.row ? cursor.cell : none);
        }
    }

    void row(const MenuRow& row, MenuLayout::Row& placed, int focused_cell) {
        const ScreenBox box = placed.box;
        const bool has_focus = focused_cell != none && row.is_enabled();
        const bool is_lit = has_focus && row.cells.empty() && !row.adjust;
        if (has_focus)
            draw_slanted_box(overlay_, {box.x, box.y + unit_, box.width, box.height - 2 * unit_},
                             is_lit ? accent : panel_grey);
        if (has_focus && !is_lit)
            overlay_.rectangle({box.x, box.y + unit_, 4 * unit_, box.height - 2 * unit_}, accent);

        const float right = box.right() - 1.5F * padding * unit_;
        float label_end = right;
        if (!row.cells.empty()) {
            label_end = cells(row, placed, focused_cell);
        } else if (row.adjust) {
            placed.control = {right - (control_width + 80) * unit_, box.y,
                              (control_width + (row.fraction ? 0.0F : 80.0F)) * unit_, box.height};
            control(row, placed.control, right, has_focus);
            label_end = placed.control.x;
        } else if (!row.value.empty()) {
            const TextStyle style = type(16, is_lit ? background : dim_text, Align::right);
            const float width = std::min(overlay_.text_width(row.value, style), box.width * 0.6F);
            overlay_.label({right - width, box.y, width, box.height}, row.value, style);
            label_end -= width + padding * unit_;
        }
        const Pixel ink = is_lit ? background : row.is_enabled() ? bright_text : mixed(panel_grey, dim_text, 0.4F);
        overlay_.label({left_, box.y, label_end - left_, box.height}, row.label, type(is_wide_ ? 20 : 24, ink));
    }

    /// Draws a row's cells, and returns the x of the first.
    float cells(const MenuRow& row, MenuLayout::Row& placed, int focused_cell) {
        for (int cell = 0; cell < count_of(row.cells); ++cell) {
            const ScreenBox box = placed.cells.emplace_back(cell_box(placed.box, cell, count_of(row.cells)));
            const bool is_lit = cell == focused_cell;
            overlay_.rectangle(box, is_lit ? accent : mixed(background, panel_grey, 0.55F));
            overlay_.label(box.inset(2 * unit_), row.cells[cell],
                           type(17, is_lit ? background : bright_text, Align::centre));
        }
        return placed.cells.front().x;
    }

    void control(const MenuRow& row, ScreenBox box, float right, bool has_focus) {
        const float middle = box.centre().y;
        const Pixel groove = has_focus ? background : panel_grey;
        if (row.fraction) {
            // A slider is a ramp, filled as far as its value.
            const auto ramp = [&](float fraction, Pixel colour) {
                const float base = middle + 9 * unit_;
                const float end = box.x + box.width * fraction;
                overlay_.smooth_polygon(std::array<ScreenPoint, 4>{{{box.x, base - 3 * unit_},
                                                                    {end, base - (3 + 16 * fraction) * unit_},
                                                                    {end, base},
                                                                    {box.x, base}}},
                                        colour);
            };
            ramp(1, groove);
            ramp(*row.fraction, accent);
            overlay_.rectangle(
                {box.x + box.width * *row.fraction - 2 * unit_, middle - 13 * unit_, 4 * unit_, 25 * unit_},
                bright_text);
        } else if (row.is_on) {
            const ScreenBox track{right - 128 * unit_, middle - 10 * unit_, 48 * unit_, 20 * unit_};
            overlay_.rectangle(track, *row.is_on ? accent : groove);
            overlay_.rectangle(
                ScreenBox{*row.is_on ? track.right() - track.height : track.x, track.y, track.height, track.height}
                    .inset(3 * unit_),
                *row.is_on ? background : dim_text);
        } else {
            for (const float side : {-1.0F, 1.0F}) {
                const float tip = box.centre().x + side * box.width / 2;
                const float base = tip - side * 11 * unit_;
                overlay_.smooth_polygon(
                    std::array<ScreenPoint, 3>{
                        {{tip, middle}, {base, middle - 8 * unit_}, {base, middle + 8 * unit_}}},
                    has_focus ? accent : dim_text);
            }
            overlay_.label({box.x + padding * unit_, box.y, box.width - 2 * padding * unit_, box.height}, row.value,
                           type(19, bright_text, Align::centre));
            return;
        }
        overlay_.label({right - 76 * unit_, box.y, 76 * unit_, box.height}, row.value,
                       type(19, bright_text, Align::right));
    }

    float prompt_width(std::string_view button, std::string_view meaning) const {
        return overlay_.text_width(button, type(15, bright_text)) +
               overlay_.text_width(meaning, type(16, dim_text)) + 44 * unit_;
    }

    /// Draws a key cap and its meaning.
    ScreenBox prompt(ScreenPoint at, std::string_view button, std::string_view meaning) {
        const ScreenBox whole{at.x, at.y, prompt_width(button, meaning), 26 * unit_};
        const ScreenBox cap{at.x, at.y, overlay_.text_width(button, type(15, bright_text)) + 16 * unit_,
                            whole.height};
        overlay_.rectangle(cap, panel_grey);
        overlay_.label(cap, button, type(15, bright_text, Align::centre));
        overlay_.label({cap.right() + 8 * unit_, at.y, whole.width, whole.height}, meaning, type(16, dim_text));
        return whole;
    }

    /// Draws the picture to the right of the menu, or above the rows if the window is too narrow.
    void preview(const std::shared_ptr<const Image>& picture, float rows_top) {
        const float right = overlay_.bounds().right() - page_margin / 2 * unit_;
        const float width = std::min(right - left_ - width_ - page_margin * unit_, preview_width * unit_);
        const float small = 176 * unit_;
        const ScreenBox room = width >= small
                                   ? ScreenBox{right - width, rows_top, width, width * 9 / 16}
                                   : ScreenBox{left_ + width_ - small, 22 * unit_, small, small * 9 / 16};
        const ScreenBox box = fitted({picture->width, picture->height}, room);
        overlay_.rectangle(box.inset(-3 * unit_), accent);
        overlay_.picture(picture, box);
    }

    void footer(const MenuRow& focused) {
        overlay_.label({left_, bottom_ + 12 * unit_, width_ + 170 * unit_, 28 * unit_}, focused.hint,
                       type(17, dim_text));
        if (menu_.capture) return;
        ScreenPoint at{left_, bottom_ + 54 * unit_};
        if (menu_.can_go_back) {
            layout_.back = prompt(at, uses_pad_ ? "B" : "Esc", "Back").inset(-4 * unit_);
            at.x = layout_.back.right();
        }
        if (focused.adjust) at.x = prompt(at, "← →", "Change").right();
        if (focused.choose && !focused.adjust) at.x = prompt(at, choose_button(), "Choose").right();
        if (focused.erase) prompt(at, uses_pad_ ? "X" : "Del", focused.cells.empty() ? "Delete" : "Clear");
    }

    Overlay& overlay_;
    const Menu& menu_;
    bool uses_pad_;
    float unit_;
    bool is_wide_;
    // These four are in pixels.
    float left_;
    float width_;
    float row_height_;
    float bottom_;
    MenuLayout layout_;
};

}  // namespace

MenuLayout draw_menu(Overlay& overlay, const Menu& menu, MenuCursor& cursor, bool uses_pad) {
    MenuPainter painter(overlay, menu, uses_pad);
    if (menu.style != MenuStyle::splash) return painter.draw(cursor);
    painter.draw_splash();
    return {};
}

}  // namespace talus
