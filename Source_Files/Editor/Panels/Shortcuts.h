#pragma once

#include <functional>
#include <string>
#include <vector>

#include "Editor/Gui/Keyboard.h"
#include "Editor/Session/EditorState.h"

namespace talus::editor {

/// The editor's keyboard shortcuts. One table both runs them and lists them.
class Shortcuts {
public:
    /// `state` must outlive the shortcuts.
    explicit Shortcuts(EditorState& state) : state_(state), table_(make_table()) {}
    // The table's actions point at this object.
    Shortcuts(const Shortcuts&) = delete;
    Shortcuts& operator=(const Shortcuts&) = delete;

    /// Runs any shortcut that was pressed in this frame. `facing` is the camera's direction in degrees.
    void run(const Keyboard& keyboard, double facing, bool is_dragging);
    /// Lists the keys in the current window.
    void draw_list() const;

private:
    struct Shortcut {
        /// The row's text. A row with only a `meaning` is a heading, and one with neither is not listed.
        std::string keys;
        std::string meaning;
        /// 0 for a row that is only listed, because the pointer or the camera handles it.
        int scancode = 0;
        std::function<void()> act;
        bool needs_ctrl = false;
        bool repeats = false;
    };

    std::vector<Shortcut> make_table();

    EditorState& state_;
    std::vector<Shortcut> table_;
    double facing_ = 0;
    bool wants_save_ = false;
};

}  // namespace talus::editor
