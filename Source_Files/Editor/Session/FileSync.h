// Keeps the editor in step with the disk: saves, watches the files, reloads them, and guards unsaved changes.
#pragma once

#include <cstdint>
#include <functional>

#include "Editor/Session/EditSession.h"
#include "Game/State/GameState.h"
#include "Platform/FileWatch.h"

namespace talus::editor {

/// Errors become the session's status message or the document's problem, and are not thrown.
class FileSync {
public:
    /// A question that the map maker must answer before editing goes on.
    enum class Prompt : std::uint8_t { nothing, unsaved_work, changed_on_disk };

    /// `base` is the session's level, loaded without slopes. `session` must outlive this.
    FileSync(EditSession& session, GameState base);

    /// The open level without slopes, as `game_in` takes it.
    const GameState& base() const { return base_; }

    /// Reloads the map and the slopes if they have changed on disk, and then calls `on_reload(old_level)`. Its
    /// argument is null unless the map itself has changed. Call this in every frame.
    void watch(double seconds, const std::function<void(const Level*)>& on_reload);
    /// If the document has moved to another level, loads that level and calls `on_open` with the new base. If
    /// either throws InputError, the document goes back.
    void follow_document(const std::function<void(const GameState&)>& on_open);

    /// Returns whether the file was saved. If it has changed on disk, this prompts instead, unless it `overwrites`.
    bool save(bool overwrites = false);
    /// Quits, or prompts if there are unsaved changes.
    void request_quit();

    Prompt prompt = Prompt::nothing;
    bool has_quit = false;

private:
    void reload(Document& document, const std::function<void(const Level*)>& on_reload);

    EditSession& session_;
    GameState base_;
    /// The document's file has a watch of its own, which restarts at each save.
    FileWatch document_watch_;
    FileWatch others_watch_;
};

}  // namespace talus::editor
