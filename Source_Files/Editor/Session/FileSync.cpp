#include "Editor/Session/FileSync.h"

#include <fmt/core.h>

#include <utility>

#include "Game/HotReload.h"

namespace talus::editor {
namespace {

std::vector<std::string> all_but(std::vector<std::string> paths, const std::string& path) {
    std::erase(paths, path);
    return paths;
}

}  // namespace

FileSync::FileSync(EditSession& session, GameState base)
    : session_(session),
      base_(std::move(base)),
      document_watch_({session.document().path()}),
      others_watch_(all_but(hot_reload_paths(*base_.scenario), session.document().path())) {}

void FileSync::watch(double seconds, const std::function<void(const Level*)>& on_reload) {
    const bool has_document_changed = document_watch_.has_changed(seconds);
    if (!others_watch_.has_changed(seconds) && !has_document_changed) return;
    session_.attempt([&](Document& document) {
        try {
            reload(document, on_reload);
        } catch (const InputError& error) {
            document.set_problem(error.what());
        }
    });
    if (!session_.document().problem().empty()) fmt::print(stderr, "{}\n", session_.document().problem());
}

void FileSync::reload(Document& document, const std::function<void(const Level*)>& on_reload) {
    const std::shared_ptr<const SlopedLevel> before = document.sloped();
    Warnings already_reported;
    GameState base = load_game(options_for_level(document.number(), base_.options), already_reported);
    document.reload(base.scenario);
    if (document.is_unsaved() && document.is_changed_on_disk()) prompt = Prompt::changed_on_disk;
    if (!document.problem().empty()) return;
    const bool has_new_map = base.data().checksum != base_.data().checksum;
    base_ = std::move(base);
    if (prompt != Prompt::changed_on_disk) {
        session_.set_status(has_new_map ? "The map changed on disk, and is reloaded."
                                        : "The slopes changed on disk, and are reloaded.");
    }
    on_reload(has_new_map ? &before->level() : nullptr);
}

void FileSync::follow_document(const std::function<void(const GameState&)>& on_open) {
    const int number = session_.document().number();
    if (number == base_.level_number) return;
    try {
        // Load from the open scenario: the map on disk may be a version that the document has refused.
        Warnings already_reported;
        GameState base = load_game(base_.scenario, options_for_level(number, base_.options), already_reported);
        on_open(base);
        base_ = std::move(base);
    } catch (const InputError& error) {
        session_.attempt([this](Document& document) { document.open_level(base_.level_number); });
        session_.set_status(error.what(), true);
    }
}

bool FileSync::save(bool overwrites) {
    bool is_saved = false;
    session_.attempt([&](Document& document) {
        if (!overwrites && !document.is_locked() && document.is_changed_on_disk()) {
            prompt = Prompt::changed_on_disk;
            return;
        }
        const std::optional<std::string> backup = document.save();
        is_saved = true;
        // A save triggers no reload, except after a failed one, since the files may now load together.
        if (document.problem().empty()) document_watch_ = FileWatch({document.path()});
        session_.set_status(fmt::format("Saved {}{}", document.path(),
                                        backup ? "\nThe version from the disk is kept as " + *backup : ""));
    });
    return is_saved;
}

void FileSync::request_quit() {
    has_quit = !session_.document().is_unsaved();
    if (!has_quit) prompt = Prompt::unsaved_work;
}

}  // namespace talus::editor
