// A menu as plain data, and how keys, the pointer and a controller move through a stack of them.
#pragma once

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
    /// Given the cell. Without this or `adjust`, the row is greyed out.
    std::function<void(int)> choose;
    /// Shown under the menu while the row has the focus.
    std::string hint;
    /// At the right.
    std::string value;
    /// Given -1 or 1.
    std::function<void(int)> adjust;
    /// A slider's position, from 0 to 1, and what the pointer sets it with.
    std::optional<float> fraction;
    std::function<void(float)> slide;
    /// A switch's position.
    std::optional<bool> is_on;
    /// Columns, each of which can have the focus.
    std::vector<std::string> cells;
    std::function<void(int)> erase;
    /// Shown beside the menu while the row has the focus.
    std::shared_ptr<const Image> picture;

    bool is_enabled() const { return choose || adjust; }
};

enum class MenuShape : std::uint8_t {
    /// Under the wordmark.
    title,
    narrow,
    wide,
    /// The whole screen, with a picture or a few words. Any choice takes its one row.
    card,
};

struct Menu {
    MenuShape shape = MenuShape::narrow;
    std::string title;
    std::string subtitle;
    /// Paragraphs above the rows.
    std::string text;
    std::vector<MenuRow> rows;
    std::vector<std::string> cell_headings;
    std::shared_ptr<const Image> picture;
    /// What going back does, if not just closing this menu.
    std::function<void()> back;
    bool can_go_back = true;
    int first_focus = 0;
    /// If there is one, it is given the next button pressed, in place of the menu.
    std::function<void(Button)> capture;
    /// If there is one, what is typed goes into it.
    std::shared_ptr<std::string> typed;
};

struct MenuCursor {
    int row = 0;
    int cell = 0;
    /// Of those in view.
    int top_row = 0;
};

/// Where a menu was last drawn, for the pointer.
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
    /// It is called whenever the menu is needed, so what it shows is never stale.
    using Maker = std::function<Menu()>;

    bool is_open() const { return !levels_.empty(); }
    void open(Maker maker);
    void close();
    void close_all();

    // These need an open menu.
    Menu top() const { return levels_.back().make(); }
    MenuCursor& cursor() { return levels_.back().cursor; }
    /// Returns the sound to make.
    std::optional<MenuSound> handle(const InputEvent& event);
    void note_layout(MenuLayout layout) { layout_ = std::move(layout); }

private:
    struct Level {
        Maker make;
        MenuCursor cursor;
    };

    std::optional<MenuSound> press(const Menu& menu, const InputEvent& event);
    std::optional<MenuSound> point_at(const Menu& menu, ScreenPoint at);
    std::optional<MenuSound> click(const Menu& menu, ScreenPoint at);
    std::optional<MenuSound> step(const Menu& menu, int direction);
    std::optional<MenuSound> scroll(const Menu& menu, int rows);
    std::optional<MenuSound> sideways(const MenuRow& row, int direction);
    std::optional<MenuSound> choose(const MenuRow& row);
    std::optional<MenuSound> go_back(const Menu& menu);
    void drag(const Menu& menu, ScreenPoint at);

    enum class Drag : std::uint8_t { nothing, slider, scroll_bar };

    std::vector<Level> levels_;
    MenuLayout layout_;
    Drag drag_ = Drag::nothing;
};

}  // namespace talus
