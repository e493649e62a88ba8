#include "MapEditing/Shaping/Document.h"

#include <utility>

#include "MML/Slopes/SlopesReader.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus::editor {
namespace {

/// The oldest steps are forgotten once their texts take more memory than this.
constexpr std::size_t most_history_bytes = std::size_t{256} << 20;
constexpr const char* change_on_disk = "the change on disk";

}  // namespace

Document::Document(std::shared_ptr<const Scenario> scenario, int number)
    : path_(scenario->slopes_paths().back()),
      setting_(setting_for(std::move(scenario), number)),
      loaded_(load(setting_, {})) {
    reload(setting_.scenario);
}

Document::Setting Document::setting_for(std::shared_ptr<const Scenario> scenario, int number) const {
    Warnings warnings;
    const auto base = std::make_shared<SlopedLevel>(scenario->level(number, warnings));
    for (SourcedSlopes& source : scenario->slopes(number, warnings, path_))
        base->apply(std::move(source), scenario->map(), number, warnings);
    return {std::move(scenario), number, base, std::move(warnings)};
}

Document::Loaded Document::load(const Setting& setting, const Bytes& text) const {
    Warnings warnings = setting.warnings;
    const auto sloped = std::make_shared<SlopedLevel>(*setting.base);
    for (Slopes& slopes : text.empty() ? std::vector<Slopes>{} : read_slopes(parse_xml(path_, text), warnings))
        sloped->apply({std::move(slopes), SlopesSource::side_file}, setting.scenario->map(), setting.number,
                      warnings);
    return {sloped, warnings.messages()};
}

Bytes Document::text_on_disk() const {
    return is_file(path_) ? read_file(path_) : Bytes{};
}

SlopesEditTarget Document::file() const {
    if (is_locked_)
        throw InputError({path_}, "it cannot be edited while it does not load", "Mend it in a text editor.");
    return {path_, text_, setting_.scenario->map(), setting_.number, setting_.base->level()};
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
    loaded_ = load(setting_, text);
    remember(name);
    text_ = std::move(text);
}

void Document::remember(const std::string& name) {
    future_.clear();
    past_.push_back({name, text_, number()});
    std::size_t bytes = 0;
    auto oldest = past_.end();
    while (oldest != past_.begin() && bytes < most_history_bytes) bytes += (--oldest)->text.size();
    past_.erase(past_.begin(), oldest);
}

void Document::step(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) return;
    Step& next = from.back();
    Setting setting = next.number == number() ? setting_ : setting_for(setting_.scenario, next.number);
    loaded_ = load(setting, next.text);
    setting_ = std::move(setting);
    std::swap(text_, next.text);
    to.push_back(std::move(next));
    from.pop_back();
}

void Document::open_level(int number) {
    Setting setting = setting_for(setting_.scenario, number);
    loaded_ = load(setting, text_);
    setting_ = std::move(setting);
    if (is_locked_) reload(setting_.scenario);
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
    // A file that did not load has just been replaced; a map that did not is as bad as before.
    problem_.clear();
    return backup;
}

void Document::reload(std::shared_ptr<const Scenario> scenario) {
    try {
        Setting setting = setting_for(std::move(scenario), number());
        Bytes on_disk = text_on_disk();
        const bool takes_it = !is_unsaved() || on_disk == text_;
        loaded_ = load(setting, takes_it ? on_disk : text_);
        setting_ = std::move(setting);
        if (takes_it && on_disk != text_ && !is_locked_) remember(change_on_disk);
        if (takes_it) text_ = saved_ = std::move(on_disk);
        is_locked_ = false;
        problem_.clear();
    } catch (const InputError& error) {
        problem_ = error.what();
    }
}

void Document::take_file_from_disk() {
    Bytes on_disk = text_on_disk();
    change(change_on_disk, on_disk);
    text_ = saved_ = std::move(on_disk);
}

}  // namespace talus::editor
