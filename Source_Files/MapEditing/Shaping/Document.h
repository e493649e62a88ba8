// The slopes file that the editor has open, with its undo history. The text is the document: each change makes a
// new text, and the level is whatever that text loads as, so what is seen is what will be played.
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

/// A method that throws InputError leaves the document unchanged.
class Document {
public:
    /// Opens the scenario's last side file, which need not exist, at level `number`. If the file does not load, the
    /// document is locked until `reload` finds it repaired.
    Document(std::shared_ptr<const Scenario> scenario, int number);

    const std::string& path() const { return path_; }
    const Bytes& text() const { return text_; }
    int number() const { return base_.number; }
    /// The open level with the document's slopes. Each change replaces the pointer.
    const std::shared_ptr<const SlopedLevel>& sloped() const { return loaded_.sloped; }
    const std::vector<std::string>& warnings() const { return loaded_.warnings; }
    /// The error that stopped the files on disk from being loaded, or empty if there is none.
    const std::string& problem() const { return problem_; }
    bool is_locked() const { return is_locked_; }

    /// `name` describes the change in the undo history.
    void set_surfaces(const std::string& name, SurfaceKind kind, const SurfaceChanges& changes);
    void set_friction(std::span<const Index> polygons, std::optional<double> friction);

    // The names of the steps that `undo` and `redo` would take, or empty if there is none.
    std::string next_undo() const { return undo_steps_.empty() ? "" : undo_steps_.back().name; }
    std::string next_redo() const { return redo_steps_.empty() ? "" : redo_steps_.back().name; }
    // Both also open the level in which the change was made.
    void undo() { step(undo_steps_, redo_steps_); }
    void redo() { step(redo_steps_, undo_steps_); }
    /// Makes the last two changes a single undo step.
    void merge_last_steps() {
        if (undo_steps_.size() > 1) undo_steps_.pop_back();
    }
    void open_level(int number);

    bool is_unsaved() const { return text_ != saved_; }
    /// Whether another program has written the file since it was last read or saved here.
    bool is_changed_on_disk() const;
    /// Writes the file atomically. If it had changed on disk, returns the path of a backup of that version.
    std::optional<std::string> save();
    /// Takes the map from `scenario`, and the slopes file from disk unless there are unsaved changes. It never
    /// throws: an error becomes the `problem`.
    void reload(std::shared_ptr<const Scenario> scenario);
    void set_problem(std::string problem) { problem_ = std::move(problem); }
    /// Loads the file from disk even over unsaved changes, which undo brings back.
    void revert_to_disk();

private:
    /// The open level before the document's own text is applied.
    struct Base {
        std::shared_ptr<const Scenario> scenario;
        int number = 0;
        std::shared_ptr<const SlopedLevel> level;
        Warnings warnings;
    };
    struct Loaded {
        std::shared_ptr<const SlopedLevel> sloped;
        std::vector<std::string> warnings;
    };
    struct UndoStep {
        std::string name;
        Bytes text;
        int number = 0;
    };

    Base base_for(std::shared_ptr<const Scenario> scenario, int number) const;
    Loaded load(const Base& base, const Bytes& text) const;
    Bytes text_on_disk() const;
    SlopesEditTarget file() const;
    void change(const std::string& name, Bytes text);
    void push_undo_step(const std::string& name);
    void step(std::vector<UndoStep>& from, std::vector<UndoStep>& to);

    std::string path_;
    Base base_;
    /// Both are empty while there is no file.
    Bytes text_;
    Bytes saved_;
    Loaded loaded_;
    std::string problem_;
    bool is_locked_ = true;
    std::vector<UndoStep> undo_steps_;
    std::vector<UndoStep> redo_steps_;
};

}  // namespace talus::editor
