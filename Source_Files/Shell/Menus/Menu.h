// A menu as plain data, and keyboard, mouse and controller navigation through a stack of menus.
#pragma once

#include <cassert>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Client/GameSound.h"
#include "Client/Input/InputEvent.h"

namespace talus {

struct MenuRow {
    std::string label;
    /// Called with the focused cell. A row with neither this nor `adjust` is greyed out.
    std::function<void(int)> choose;
    /// Shown under the menu while the row has the focus.
    std::string hint;
    /// Text shown at the right of the row.
    std::string value;
    /// Called with -1 for left or 1 for right.
    std::function<void(int)> adjust;
    /// A slider's position from 0 to 1, and the callback by which the mouse sets it.
    std::optional<float> fraction;
    std::function<void(float)> slide;
    /// The state of an on/off switch.
    std::optional<bool> is_on;
    /// Columns, each of which can have the focus.
    std::vector<std::string> cells;
    std::function<void(int)> erase;
    /// Shown beside the menu while the row has the focus.
    std::shared_ptr<const Image> picture;

    bool is_enabled() const { return choose || adjust; }
};

enum class MenuStyle : std::uint8_t {
    /// The title menu, under the logo.
    title,
    narrow,
    wide,
    /// A full-screen picture or heading. Any choice activates its one row.
    splash,
};

struct Menu {
    MenuStyle style = MenuStyle::narrow;
    std::string title;
    std::string subtitle;
    /// Paragraphs above the rows.
    std::string text;
    std::vector<MenuRow> rows;
    std::vector<std::string> cell_headings;
    std::shared_ptr<const Image> picture;
    /// Replaces the default action for going back, which is to close the menu.
    std::function<void()> back;
    bool can_go_back = true;
    int first_focus = 0;
    /// If set, receives the next button press instead of the menu.
    std::function<void(Button)> capture;
    /// If set, receives typed text.
    std::shared_ptr<std::string> typed;
};

struct MenuCursor {
    int row = 0;
    int cell = 0;
    /// The first visible row.
    int top_row = 0;
};

/// Where a menu's parts were last drawn, for hit testing.
struct MenuLayout {
    struct Row {
        int index = 0;
        ScreenBox box;
        /// The slider's track, or the value with its arrows.
        ScreenBox control;
        std::vector<ScreenBox> cells;
    };

    std::vector<Row> rows;
    ScreenBox back;
    ScreenBox scroll_bar;
};

class MenuStack {
public:
    /// Called each time that the menu is needed, so its contents are never stale.
    using Builder = std::function<Menu()>;

    bool is_open() const { return !entries_.empty(); }
    void open(Builder builder);
    void close();
    void close_all();
    /// Starts a timer for the top menu. Opening or closing any menu cancels it.
    void set_timeout(double seconds) { timeout_seconds_ = seconds; }
    /// Counts the timer down, and returns whether it has run out.
    bool times_out(double seconds) { return timeout_seconds_ && (*timeout_seconds_ -= seconds) < 0; }

    // These need an open menu. `handle` returns the sound to play.
    Menu top() const {
        assert(is_open());
        return entries_.back().build();
    }
    MenuCursor& cursor() { return entries_.back().cursor; }
    std::optional<MenuSound> handle(const InputEvent& event);
    void set_layout(MenuLayout layout) { layout_ = std::move(layout); }

private:
    struct Entry {
        Builder build;
        MenuCursor cursor;
    };

    void reset_page_state();
    std::optional<MenuSound> press(const Menu& menu, const InputEvent& event);
    std::optional<MenuSound> hover(const Menu& menu, ScreenPoint at);
    std::optional<MenuSound> click(const Menu& menu, ScreenPoint at);
    std::optional<MenuSound> step(const Menu& menu, int direction);
    std::optional<MenuSound> scroll(const Menu& menu, int rows);
    std::optional<MenuSound> adjust_row(const MenuRow& row, int direction);
    std::optional<MenuSound> choose(const MenuRow& row);
    std::optional<MenuSound> go_back(const Menu& menu);
    void drag(const Menu& menu, ScreenPoint at);

    enum class Drag : std::uint8_t { nothing, slider, scroll_bar };

    std::vector<Entry> entries_;
    MenuLayout layout_;
    Drag drag_ = Drag::nothing;
    std::optional<double> timeout_seconds_;
};

}  // namespace talus
