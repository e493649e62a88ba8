#include "Shell/Menus/Menu.h"

#include <SDL_scancode.h>

#include <algorithm>
#include <utility>

#include "Core/Units.h"

namespace talus {
namespace {

constexpr int rows_per_page = 8;
constexpr int rows_per_notch = 2;
constexpr Button space_bar{Device::keyboard, SDL_SCANCODE_SPACE};

const MenuLayout::Row* row_at(const MenuLayout& layout, ScreenPoint at) {
    const auto row =
        std::ranges::find_if(layout.rows, [at](const MenuLayout::Row& placed) { return placed.box.contains(at); });
    return row == layout.rows.end() ? nullptr : &*row;
}

int clamp_row(const Menu& menu, int row) {
    return std::clamp(row, 0, std::max(count_of(menu.rows) - 1, 0));
}

bool edit_text(std::string& text, const InputEvent& event) {
    constexpr std::size_t max_text_bytes = 120;
    if (event.kind == InputEvent::Kind::typed) {
        if (text.size() + event.text.size() <= max_text_bytes) text += event.text;
        return true;
    }
    if (event.kind != InputEvent::Kind::pressed) return false;
    if (event.ui_key != UiKey::erase) return event.button == space_bar;
    // UTF-8 continuation bytes are 10xxxxxx.
    while (!text.empty() && (text.back() & 0xC0) == 0x80) text.pop_back();
    if (!text.empty()) text.pop_back();
    return true;
}

}  // namespace

void MenuStack::open(Builder builder) {
    const Menu menu = builder();
    int focus = clamp_row(menu, menu.first_focus);
    while (focus + 1 < count_of(menu.rows) && !menu.rows[focus].is_enabled()) ++focus;
    entries_.push_back({std::move(builder), {focus}});
    reset_page_state();
}

void MenuStack::close() {
    if (is_open()) entries_.pop_back();
    reset_page_state();
}

void MenuStack::reset_page_state() {
    layout_ = {};
    drag_ = Drag::nothing;
    timeout_seconds_.reset();
}

void MenuStack::close_all() {
    while (is_open()) close();
}

std::optional<MenuSound> MenuStack::handle(const InputEvent& event) {
    // A copy, because a row's action may close its own menu.
    const Menu menu = top();
    cursor().row = clamp_row(menu, cursor().row);
    std::erase_if(layout_.rows, [&](const MenuLayout::Row& row) { return row.index >= count_of(menu.rows); });

    if (menu.typed && edit_text(*menu.typed, event)) return std::nullopt;
    if (event.kind == InputEvent::Kind::released && event.ui_key == UiKey::click)
        return std::exchange(drag_, Drag::nothing) == Drag::slider ? std::optional(MenuSound::volume)
                                                                   : std::nullopt;
    if (event.kind == InputEvent::Kind::moved && !menu.capture) {
        drag(menu, event.at);
        // Releasing the mouse from play sends a move with no motion, which must not change the focus.
        const bool has_moved = event.motion.x != 0 || event.motion.y != 0;
        if (drag_ == Drag::nothing && has_moved) return hover(menu, event.at);
    }
    if (event.kind != InputEvent::Kind::pressed) return std::nullopt;
    if (!menu.capture) return press(menu, event);
    if (event.is_repeat || event.button == Button{}) return std::nullopt;
    menu.capture(event.button);
    return MenuSound::choose;
}

std::optional<MenuSound> MenuStack::press(const Menu& menu, const InputEvent& event) {
    const MenuRow row = menu.rows.empty() ? MenuRow{} : menu.rows[cursor().row];
    switch (event.ui_key) {
        case UiKey::up: return step(menu, -1);
        case UiKey::down: return step(menu, 1);
        case UiKey::left: return adjust_row(row, -1);
        case UiKey::right: return adjust_row(row, 1);
        case UiKey::page_up: return scroll(menu, -rows_per_page);
        case UiKey::page_down: return scroll(menu, rows_per_page);
        case UiKey::scroll_up: return scroll(menu, -rows_per_notch);
        case UiKey::scroll_down: return scroll(menu, rows_per_notch);
        default: break;
    }
    // A held key must not run through one menu after another.
    if (event.is_repeat) return std::nullopt;
    switch (event.ui_key) {
        case UiKey::choose: return choose(row);
        case UiKey::click: return menu.style == MenuStyle::splash ? choose(row) : click(menu, event.at);
        case UiKey::back:
        case UiKey::pause: return menu.style == MenuStyle::splash ? choose(row) : go_back(menu);
        case UiKey::erase:
            if (!row.erase) return std::nullopt;
            row.erase(cursor().cell);
            return MenuSound::back;
        default: return std::nullopt;
    }
}

std::optional<MenuSound> MenuStack::step(const Menu& menu, int direction) {
    const int count = count_of(menu.rows);
    for (int distance = 1; distance < count; ++distance) {
        const int row = (cursor().row + direction * distance + count) % count;
        if (!menu.rows[row].is_enabled()) continue;
        cursor().row = row;
        return MenuSound::move;
    }
    return std::nullopt;
}

std::optional<MenuSound> MenuStack::scroll(const Menu& menu, int rows) {
    int row = clamp_row(menu, cursor().row + rows);
    while (row != cursor().row && !menu.rows[row].is_enabled()) row += rows > 0 ? -1 : 1;
    cursor().top_row = clamp_row(menu, cursor().top_row + rows);
    return std::exchange(cursor().row, row) == row ? std::nullopt : std::optional(MenuSound::move);
}

std::optional<MenuSound> MenuStack::adjust_row(const MenuRow& row, int direction) {
    if (!row.cells.empty()) {
        cursor().cell = std::clamp(cursor().cell + direction, 0, count_of(row.cells) - 1);
        return MenuSound::move;
    }
    if (!row.adjust) return std::nullopt;
    row.adjust(direction);
    return row.fraction ? MenuSound::volume : MenuSound::choose;
}

std::optional<MenuSound> MenuStack::choose(const MenuRow& row) {
    if (!row.is_enabled()) return MenuSound::refuse;
    if (!row.choose) return row.fraction ? std::nullopt : adjust_row(row, 1);
    row.choose(cursor().cell);
    return MenuSound::choose;
}

std::optional<MenuSound> MenuStack::go_back(const Menu& menu) {
    if (!menu.can_go_back) return std::nullopt;
    menu.back ? menu.back() : close();
    return MenuSound::back;
}

std::optional<MenuSound> MenuStack::hover(const Menu& menu, ScreenPoint at) {
    const MenuLayout::Row* const placed = row_at(layout_, at);
    if (placed == nullptr || !menu.rows[placed->index].is_enabled()) return std::nullopt;
    for (int cell = 0; cell < count_of(placed->cells); ++cell) {
        if (placed->cells[cell].contains(at)) cursor().cell = cell;
    }
    const bool has_moved = std::exchange(cursor().row, placed->index) != placed->index;
    return has_moved ? std::optional(MenuSound::move) : std::nullopt;
}

std::optional<MenuSound> MenuStack::click(const Menu& menu, ScreenPoint at) {
    if (layout_.back.contains(at)) return go_back(menu);
    const MenuLayout::Row* const placed = row_at(layout_, at);
    if (placed == nullptr) {
        if (layout_.scroll_bar.contains(at)) drag_ = Drag::scroll_bar;
        drag(menu, at);
        return std::nullopt;
    }
    hover(menu, at);
    const MenuRow& row = menu.rows[placed->index];
    const bool is_on_control = placed->control.inset(-placed->box.height / 4).contains(at);
    if (row.slide && is_on_control) {
        drag_ = Drag::slider;
        drag(menu, at);
        return std::nullopt;
    }
    if (row.adjust && !row.is_on && is_on_control)
        return adjust_row(row, at.x < placed->control.centre().x ? -1 : 1);
    return choose(row);
}

void MenuStack::drag(const Menu& menu, ScreenPoint at) {
    if (drag_ == Drag::scroll_bar && layout_.scroll_bar.height > 0) {
        const float fraction = std::clamp((at.y - layout_.scroll_bar.y) / layout_.scroll_bar.height, 0.0F, 1.0F);
        cursor().row = clamp_row(menu, static_cast<int>(fraction * static_cast<float>(menu.rows.size())));
        cursor().top_row = clamp_row(menu, cursor().row - count_of(layout_.rows) / 2);
    }
    for (const MenuLayout::Row& placed : layout_.rows) {
        const MenuRow& row = menu.rows[placed.index];
        if (drag_ == Drag::slider && placed.index == cursor().row && row.slide)
            row.slide(std::clamp((at.x - placed.control.x) / placed.control.width, 0.0F, 1.0F));
    }
}

}  // namespace talus
