// The slopes file that is being edited. Its text is the document: each change makes a new text, and the level is
// what that text loads as, so what is seen is what will be played.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "MML/Slopes/SlopesEditing.h"
#include "MapEditing/SlopedLevel.h"
#include "Scenario/Scenario.h"

namespace talus::editor {

/// Whatever throws InputError leaves it as it was.
class Document {
public:
    /// Edits the scenario's last side file, which need not exist. If that does not load, the draft is locked until
    /// `reload` finds it mended.
    Document(std::shared_ptr<const Scenario> scenario, int number);

    const std::string& path() const { return path_; }
    const Bytes& text() const { return text_; }
    int number() const { return setting_.number; }
    /// A new one after each change.
    const std::shared_ptr<const SlopedLevel>& sloped() const { return loaded_.sloped; }
    const std::vector<std::string>& warnings() const { return loaded_.warnings; }
    /// Why the files on disk are not the ones that are shown. Empty if they are.
    const std::string& problem() const { return problem_; }
    bool is_locked() const { return is_locked_; }

    /// `name` is what undoing calls the change.
    void set_surfaces(const std::string& name, SurfaceKind kind, const SurfaceChanges& changes);
    void set_friction(std::span<const Index> polygons, std::optional<double> friction);

    // These names are empty if there is no such step.
    std::string next_undo() const { return past_.empty() ? "" : past_.back().name; }
    std::string next_redo() const { return future_.empty() ? "" : future_.back().name; }
    // These go to the level in which the change was made.
    void undo() { step(past_, future_); }
    void redo() { step(future_, past_); }
    /// So that one undoing takes both back.
    void join_last_steps() {
        if (past_.size() > 1) past_.pop_back();
    }
    void open_level(int number);

    bool is_unsaved() const { return text_ != saved_; }
    /// Whether something else has written the file since it was read or saved, so that saving would lose that.
    bool is_changed_on_disk() const;
    /// Whole or not at all. If the file has changed on disk, that version is kept, and this returns where.
    std::optional<std::string> save();
    /// Takes the map as `scenario` has it, and the slopes file as it is on disk unless there is unsaved work. It
    /// never throws: what does not load becomes the `problem`.
    void reload(std::shared_ptr<const Scenario> scenario);
    void note_problem(std::string problem) { problem_ = std::move(problem); }
    /// Even over unsaved work, which undoing brings back.
    void take_file_from_disk();

private:
    /// All but the file's own text.
    struct Setting {
        std::shared_ptr<const Scenario> scenario;
        int number = 0;
        std::shared_ptr<const SlopedLevel> base;
        Warnings warnings;
    };
    struct Loaded {
        std::shared_ptr<const SlopedLevel> sloped;
        std::vector<std::string> warnings;
    };
    struct Step {
        std::string name;
        Bytes text;
        int number = 0;
    };

    Setting setting_for(std::shared_ptr<const Scenario> scenario, int number) const;
    Loaded load(const Setting& setting, const Bytes& text) const;
    Bytes text_on_disk() const;
    SlopesEditTarget file() const;
    void change(const std::string& name, Bytes text);
    void remember(const std::string& name);
    void step(std::vector<Step>& from, std::vector<Step>& to);

    std::string path_;
    Setting setting_;
    /// Empty while there is no file.
    Bytes text_;
    Bytes saved_;
    Loaded loaded_;
    std::string problem_;
    bool is_locked_ = true;
    std::vector<Step> past_;
    std::vector<Step> future_;
};

}  // namespace talus::editor
