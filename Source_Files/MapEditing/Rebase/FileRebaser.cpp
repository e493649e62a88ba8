#include "MapEditing/Rebase/FileRebaser.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <set>

#include "MapEditing/Rebase/RebaseNotes.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {

Bytes FileRebaser::rebase(ByteView source, SlopesSource kind, const std::vector<int>& numbers) {
    assert(!numbers.empty() && std::ranges::is_sorted(numbers));
    ParsedSlopes parsed(without_rebase_notes(source), kind, old_map_);
    XmlEditor& text = parsed.text();
    std::set<const XmlElement*> rebased;
    for (const int number : numbers) {
        if (parsed.blocks_for(number).empty()) continue;
        Level level = old_map_.level(number);
        for (const SlopesBlock& block : parsed.apply(number, level)) {
            if (rebased.insert(&block.element).second) rebase_block(text, block, move_of(number));
        }
    }
    const bool was_for_one_level = kind == SlopesSource::embedded || old_map_.level_numbers().size() == 1;
    for (const XmlElement* element : parsed.elements()) {
        if (element->attribute("map") != nullptr)
            text.set_attribute(*element, "map", std::to_string(new_map_.checksum()));
        for (const XmlElement* block : element->children_named("level")) {
            if (!rebased.contains(block)) text.remove(*block);
        }
        if (was_for_one_level && (new_map_.level_numbers().size() > 1 || !move_of(numbers.front()).rebaser))
            confine_physics(text, *element, move_of(numbers.front()));
    }
    return check::edit_accept_comments(
        text.bytes(), [&](check::AcceptComment& comment) { return rebase_comment(comment, kind, numbers); });
}

std::vector<int> FileRebaser::untouched_levels() const {
    std::set<int> numbers(new_map_.level_numbers().begin(), new_map_.level_numbers().end());
    for (const auto& entry : moves_) numbers.erase(entry.second.number);
    return {numbers.begin(), numbers.end()};
}

std::string FileRebaser::report() const {
    std::string text;
    for (const auto& [number, move] : moves_) {
        if (!move.rebaser) {
            text += fmt::format("Level {} could not be placed: no level of the new map is like it\n", number);
            continue;
        }
        const Displacement& shift = move.rebaser->shift();
        text += fmt::format("Level {} is now level {}: {} polygons carried over", number, move.number,
                            move.rebaser->rebased_count());
        if (shift != Displacement{})
            text += fmt::format(", moved by {},{},{}", to_world(shift.across).x, to_world(shift.across).y,
                                units_to_world(shift.up));
        text += '\n';
        for (const std::string& remark : move.rebaser->remarks()) text += fmt::format("  {}\n", remark);
    }
    return text;
}

FileRebaser::LevelMove& FileRebaser::move_of(int number) {
    const auto [found, is_new] = moves_.try_emplace(number);
    LevelMove& move = found->second;
    if (!is_new) return move;
    show_progress_(fmt::format("level {}", number));
    move.old_level = old_map_.level(number);
    const bool is_one_for_one = old_map_.level_numbers().size() == 1 && new_map_.level_numbers().size() == 1;
    if (!is_one_for_one && !level_matcher_) level_matcher_.emplace(new_map_);
    move.number = is_one_for_one ? new_map_.level_numbers().front() : level_matcher_->match(move.old_level, number);
    if (move.number == none) return move;
    move.new_level = new_map_.level(move.number);
    move.rebaser = std::make_unique<LevelRebaser>(move.old_level, move.new_level);
    if (move.number != number || !move.rebaser->changes_nothing())
        move.note = comment_for({version_of(number, move.old_level), version_of(move.number, move.new_level)});
    return move;
}

void FileRebaser::rebase_block(XmlEditor& text, const SlopesBlock& block, const LevelMove& move) const {
    if (!move.rebaser) return comment_out(text, block.element);
    set_level_label(text, block.element, move.number);
    if (!move.note.empty() && !block.element.children.empty())
        text.insert_before(block.element.children.front(), move.note);
    for (const SlopesEntry& entry : block.entries) move.rebaser->rebase(entry);
}

bool FileRebaser::rebase_comment(check::AcceptComment& comment, SlopesSource kind,
                                 const std::vector<int>& numbers) {
    const bool names_its_level =
        comment.level && kind != SlopesSource::embedded && old_map_.level_numbers().size() > 1;
    if (!names_its_level && numbers.size() > 1) return true;
    const auto number = names_its_level ? std::ranges::find(numbers, *comment.level) : numbers.begin();
    if (number == numbers.end() || !move_of(*number).rebaser) return false;
    const LevelMove& move = move_of(*number);
    if (comment.level || new_map_.level_numbers().size() > 1) comment.level = move.number;
    const WorldPoint shift = to_world(move.rebaser->shift().across);
    if (std::optional<WorldPoint>& at = comment.acceptance.at) at = WorldPoint{at->x + shift.x, at->y + shift.y};
    return true;
}

void FileRebaser::set_level_label(XmlEditor& text, const XmlElement& block, int number) const {
    const bool is_needed = new_map_.level_numbers().size() > 1;
    if (is_needed || block.attribute("index") != nullptr)
        text.set_attribute(block, "index", std::to_string(number));
    const std::optional<std::string> name = unique_level_name(new_map_, number);
    if (!name) text.remove_attribute(block, "name");
    if (name && (is_needed || block.attribute("name") != nullptr)) text.set_attribute(block, "name", *name);
}

void FileRebaser::confine_physics(XmlEditor& text, const XmlElement& element, const LevelMove& move) {
    std::string rules;
    for (const XmlElement& child : element.children) {
        if (child.name != "physics" && child.name != "grip") continue;
        if (!move.rebaser) {
            comment_out(text, child);
            continue;
        }
        rules += fmt::format("  {}\n", text.source_of(child));
        text.remove(child);
    }
    if (!rules.empty())
        text.insert_before(element.children.front(),
                           fmt::format("<level index=\"{}\">\n{}</level>", move.number, rules));
}

}  // namespace talus
