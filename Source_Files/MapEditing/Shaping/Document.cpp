#include "MapEditing/Shaping/Document.h"

#include "MML/Slopes/SlopesReader.h"
#include "MapEditing/EditableLevel.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus::editor {
namespace {

/// The oldest steps are forgotten once their texts take more memory than this.
constexpr std::size_t max_history_bytes = std::size_t{256} << 20;
constexpr const char* change_on_disk = "the change on disk";

}  // namespace

Document::Document(std::shared_ptr<const Scenario> scenario, int number)
    : path_(scenario->slopes_paths().back()),
      base_(base_for(std::move(scenario), number)),
      loaded_(load(base_, {})) {
    reload(base_.scenario);
}

Document::Base Document::base_for(std::shared_ptr<const Scenario> scenario, int number) const {
    Warnings warnings;
    const EditableLevel level(scenario->map(), number,
                              {.terminals = scenario->flat_level(number, warnings).terminals,
                               .read_only_slopes = scenario->slopes(number, warnings, path_)});
    auto sloped = std::make_shared<const SlopedLevel>(level.with_read_only_slopes(warnings));
    return {std::move(scenario), number, std::move(sloped), std::move(warnings)};
}

Document::Loaded Document::load(const Base& base, const Bytes& text) const {
    Warnings warnings = base.warnings;
    const auto sloped = std::make_shared<SlopedLevel>(*base.level);
    for (Slopes& slopes : text.empty() ? std::vector<Slopes>{} : read_slopes(parse_xml(path_, text), warnings))
        sloped->apply({std::move(slopes), SlopesSource::side_file}, base.scenario->map(), base.number, warnings);
    return {sloped, warnings.messages()};
}

Bytes Document::text_on_disk() const {
    return is_file(path_) ? read_file(path_) : Bytes{};
}

SlopesEditTarget Document::file() const {
    if (is_locked_)
        throw InputError({path_}, "it cannot be edited while it does not load", "Mend it in a text editor.");
    return {path_, text_, base_.scenario->map(), base_.number, base_.level->level()};
}

void Document::set_surfaces(const std::string& name, SurfaceKind kind, const SurfaceChanges& changes) {
    change(name, with_surfaces(file(), kind, changes));
}

void Document::set_friction(std::span<const Index> polygons, std::optional<double> friction) {
    const double usual = static_cast<double>(sloped()->level().slope_settings.friction) / fixed_one;
    change("the friction", with_friction(file(), polygons, friction, usual));
}

void Document::change(const std::string& name, Bytes text) {
    if (text == text_ || (text_.empty() && text == new_slopes_text())) return;
    loaded_ = load(base_, text);
    push_undo_step(name);
    text_ = std::move(text);
}

void Document::push_undo_step(const std::string& name) {
    redo_steps_.clear();
    undo_steps_.push_back({name, text_, number()});
    std::size_t bytes = 0;
    auto oldest = undo_steps_.end();
    while (oldest != undo_steps_.begin() && bytes < max_history_bytes) bytes += (--oldest)->text.size();
    undo_steps_.erase(undo_steps_.begin(), oldest);
}

void Document::step(std::vector<UndoStep>& from, std::vector<UndoStep>& to) {
    if (from.empty()) return;
    UndoStep& next = from.back();
    Base base = next.number == number() ? base_ : base_for(base_.scenario, next.number);
    loaded_ = load(base, next.text);
    base_ = std::move(base);
    std::swap(text_, next.text);
    to.push_back(std::move(next));
    from.pop_back();
}

void Document::open_level(int number) {
    Base base = base_for(base_.scenario, number);
    loaded_ = load(base, text_);
    base_ = std::move(base);
    if (is_locked_) reload(base_.scenario);
}

bool Document::is_changed_on_disk() const {
    const Bytes on_disk = text_on_disk();
    return !on_disk.empty() && on_disk != saved_ && on_disk != text_;
}

std::optional<std::string> Document::save() {
    const Bytes text = file().text.empty() ? new_slopes_text() : text_;
    std::string backup = is_changed_on_disk() ? unused_backup_path(path_) : "";
    write_files({{path_, text, backup}});
    text_ = saved_ = text;
    if (backup.empty()) return std::nullopt;
    // Any problem was with the slopes file that has just been replaced.
    problem_.clear();
    return backup;
}

void Document::reload(std::shared_ptr<const Scenario> scenario) {
    try {
        Base base = base_for(std::move(scenario), number());
        Bytes on_disk = text_on_disk();
        const bool takes_disk_version = !is_unsaved() || on_disk == text_;
        loaded_ = load(base, takes_disk_version ? on_disk : text_);
        base_ = std::move(base);
        if (takes_disk_version && on_disk != text_ && !is_locked_) push_undo_step(change_on_disk);
        if (takes_disk_version) text_ = saved_ = std::move(on_disk);
        is_locked_ = false;
        problem_.clear();
    } catch (const InputError& error) {
        problem_ = error.what();
    }
}

void Document::revert_to_disk() {
    Bytes on_disk = text_on_disk();
    change(change_on_disk, on_disk);
    text_ = saved_ = std::move(on_disk);
}

}  // namespace talus::editor
