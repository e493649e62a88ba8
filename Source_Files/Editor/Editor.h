// The slope editor's whole life in the window. Editor.cpp has the loop and the files, EditorKeys.cpp the keys, and
// EditorPanels.cpp what surrounds the view.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Client/Input/InputDevices.h"
#include "Client/Window.h"
#include "Editor/Panels/Inspector.h"
#include "Editor/Playtest.h"
#include "Editor/Viewport/Viewport.h"
#include "Platform/FileWatch.h"

namespace talus::editor {

class Editor {
public:
    /// `blank` is the level without its slopes, and `window` must outlive it. Throws InputError.
    Editor(GameState blank, Window& window, const Preferences& preferences);

    /// Until the author quits.
    void run();

private:
    enum class Question : std::uint8_t { nothing, unsaved_work, changed_on_disk };

    struct Shortcut {
        /// As the list of keys has them. The row is left out if they are empty.
        std::string keys;
        std::string meaning;
        /// 0 for what is only listed here, being the pointer's or a held key's.
        int scancode = 0;
        std::function<void()> act;
        bool needs_ctrl = false;
        bool repeats = false;
    };

    // Editor.cpp
    void frame(double seconds);
    void handle(const InputEvent& event);
    void handle_in_trial(const InputEvent& event);
    void edit(double seconds);
    void play(double seconds);
    std::string window_title() const;
    Level level_to_play() const;
    void start_trial();
    void renew_trial();
    /// Otherwise the camera is back where it was.
    void end_trial(bool follows_player = false);
    std::unique_ptr<Viewport> view_of(const GameState& blank, const Camera& camera);
    void reload();
    /// To the like place in a map that has changed.
    void move_view(const Level& before);
    /// Makes the view that of the draft's level, with the camera at its start.
    void follow_level();
    bool save(bool overwrites);
    void quit();

    // EditorKeys.cpp
    std::vector<Shortcut> shortcuts();
    void obey_keys();
    void nudge(int way);
    void draw_keys();

    // EditorPanels.cpp
    static ScreenBox view_box();
    void draw_toolbar(ScreenBox box);
    void draw_level_list();
    void draw_view_menu();
    void draw_side_panel(ScreenBox box);
    void draw_notices(ScreenBox view, double seconds);
    void ask();

    double facing() const { return degrees_of(view_->camera().yaw); }

    Window& window_;
    Preferences preferences_;
    GameState blank_;
    /// The file that is being edited has its own, which starts afresh at each save.
    FileWatch own_watch_;
    FileWatch others_watch_;
    EditSession bench_;
    EditorOptions aids_;

    InputDevices devices_;
    Gui gui_;
    GameSound sound_{SoundOutput::device};
    TraceWriter trace_;
    Inspector inspector_{bench_, aids_};
    std::unique_ptr<Viewport> view_;
    std::unique_ptr<Playtest> trial_;
    std::vector<Shortcut> shortcuts_ = shortcuts();

    StatusMessage news_;
    double news_seconds_ = 0;
    Question question_ = Question::nothing;
    double idle_seconds_ = 0;
    bool wants_trial_ = false;
    bool wants_save_ = false;
    bool has_quit_ = false;
};

}  // namespace talus::editor
