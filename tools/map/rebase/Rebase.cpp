#include <fmt/core.h>
#include <algorithm>
#include <map>
#include <memory>
#include "Core/Text.h"
#include "Files/Disk.h"
#include "MML/SlopesReader.h"
#include "map/Commands.h"
#include "map/Outputs.h"
#include "map/check/Acceptance.h"
#include "map/rebase/Carrying.h"
#include "map/rewrite/EntryText.h"
#include "map/rewrite/SideFile.h"

namespace talus {
namespace {

struct Request {
    ScenarioChoice old_map;
    std::optional<int> level;
    std::string new_map;
    std::string output;
    bool in_place = false;
};

/// Of the new map: the one with the old one's name, or else the likest. `none` if no level is much like it.
int successor_of(const Level& old_level, const MapFile& new_map) {
    constexpr double least_likeness = 0.25;
    constexpr double worth_of_a_name = 0.5;
    if (new_map.level_numbers().size() == 1 &&
        lower_case(new_map.level_name(new_map.level_numbers().front())) == lower_case(old_level.name))
        return new_map.level_numbers().front();
    int best = none;
    double most = least_likeness;
    for (const int number : new_map.level_numbers()) {
        const bool has_its_name = lower_case(new_map.level_name(number)) == lower_case(old_level.name);
        const double score = likeness(old_level, new_map.level(number)) + (has_its_name ? worth_of_a_name : 0);
        if (score <= most) continue;
        most = score;
        best = number;
    }
    return best;
}

/// One old level, on its way to the new map.
struct Move {
    Level old_level;
    int number = none;
    Level new_level;
    std::unique_ptr<Carrier> carrier;
};

class Rebaser {
public:
    Rebaser(const MapFile& old_map, const MapFile& new_map) : old_map_(old_map), new_map_(new_map) {}

    /// The text for the new map. Blocks for levels other than `numbers` are left out.
    Bytes carry(const Bytes& source, SlopesSource kind, const std::vector<int>& numbers) {
        Warnings given_at_first;
        XmlText text(slopes_path_for(old_map_.path()), source);
        const std::vector<const XmlElement*> elements = slopes_elements(text.document());
        const std::vector<Slopes> all = read_slopes(text.document(), given_at_first);
        for (Index i = 0; i < count_of(all); ++i) {
            if (elements[i]->attribute("map") != nullptr)
                text.set_attribute(*elements[i], "map", std::to_string(new_map_.checksum()));
            std::vector<const XmlElement*> left = elements[i]->children_named("level");
            for (const int number : numbers) carry_level(text, *elements[i], all[i], kind, number, left);
            std::erase(left, nullptr);
            for (const XmlElement* block : left) text.remove(*block);
            const bool was_for_one_level = kind == SlopesSource::embedded || old_map_.level_numbers().size() == 1;
            if (was_for_one_level && (new_map_.level_numbers().size() > 1 || !move_of(numbers.front()).carrier))
                confine_rules(text, *elements[i], move_of(numbers.front()));
        }
        return check::with_accept_comments_edited(
            text.bytes(), [&](check::AcceptComment& comment) { return carry_comment(comment, kind, numbers); });
    }

    /// The levels of the new map that nothing has been carried to.
    std::vector<int> untouched_levels() const {
        std::vector<int> numbers = new_map_.level_numbers();
        for (const auto& entry : moves_) std::erase(numbers, entry.second.number);
        return numbers;
    }

    std::string report() const {
        std::string text;
        for (const auto& [number, move] : moves_) {
            if (!move.carrier) {
                text += fmt::format("Level {} could not be placed: no level of the new map is like it\n", number);
                continue;
            }
            const Displacement& shift = move.carrier->shift();
            text += fmt::format("Level {} is now level {}: {} polygons carried over", number, move.number,
                                move.carrier->carried());
            if (shift != Displacement{})
                text += fmt::format(", moved by {},{},{}", to_world(shift.across).x, to_world(shift.across).y,
                                    units_to_world(shift.up));
            text += '\n';
            for (const std::string& remark : move.carrier->remarks()) text += fmt::format("  {}\n", remark);
        }
        return text;
    }

private:
    Move& move_of(int number) {
        const auto [found, is_new] = moves_.try_emplace(number);
        Move& move = found->second;
        if (!is_new) return move;
        show_progress(fmt::format("level {}", number));
        move.old_level = old_map_.level(number);
        const bool is_one_for_one = old_map_.level_numbers().size() == 1 && new_map_.level_numbers().size() == 1;
        move.number = is_one_for_one ? new_map_.level_numbers().front() : successor_of(move.old_level, new_map_);
        if (move.number == none) return move;
        move.new_level = new_map_.level(move.number);
        move.carrier = std::make_unique<Carrier>(move.old_level, move.new_level);
        return move;
    }

    /// Takes the blocks that it deals with out of `left`.
    void carry_level(XmlText& text, const XmlElement& element, const Slopes& slopes, SlopesSource kind, int number,
                     std::vector<const XmlElement*>& left) {
        Warnings given_at_first;
        Level level = old_map_.level(number);
        const AppliedSlopes applied = apply_slopes(slopes, kind, old_map_, number, level, given_at_first);
        const std::vector<const XmlElement*> blocks = element.children_named("level");
        for (const Index block : applied.blocks) {
            if (std::exchange(left[block], nullptr) == nullptr) continue;
            const Move& move = move_of(number);
            if (!move.carrier) {
                comment_out(text, *blocks[block]);
                continue;
            }
            label(text, *blocks[block], move.number);
            const std::vector<const XmlElement*> polygons = blocks[block]->children_named("polygon");
            for (const AppliedSlopes::Entry& entry : applied.entries) {
                if (entry.block == block)
                    move.carrier->carry(
                        {text, *polygons[entry.entry], slopes.levels[block].polygons[entry.entry], entry.polygons});
            }
        }
    }

    /// Returns false if its level is not carried over.
    bool carry_comment(check::AcceptComment& comment, SlopesSource kind, const std::vector<int>& numbers) {
        const bool names_its_level =
            comment.level && kind != SlopesSource::embedded && old_map_.level_numbers().size() > 1;
        if (!names_its_level && numbers.size() > 1) return true;
        const auto number =
            names_its_level ? std::find(numbers.begin(), numbers.end(), *comment.level) : numbers.begin();
        if (number == numbers.end() || !move_of(*number).carrier) return false;
        const Move& move = move_of(*number);
        if (comment.level || new_map_.level_numbers().size() > 1) comment.level = move.number;
        const WorldPoint shift = to_world(move.carrier->shift().across);
        if (std::optional<WorldPoint>& at = comment.acceptance.at)
            at = WorldPoint{at->x + shift.x, at->y + shift.y};
        return true;
    }

    void label(XmlText& text, const XmlElement& block, int number) const {
        const bool is_needed = new_map_.level_numbers().size() > 1;
        if (is_needed || block.attribute("index") != nullptr)
            text.set_attribute(block, "index", std::to_string(number));
        const std::optional<std::string> name = label_of(new_map_, number);
        if (!name) text.remove_attribute(block, "name");
        if (name && (is_needed || block.attribute("name") != nullptr)) text.set_attribute(block, "name", *name);
    }

    /// Physics that was for the whole of one level must not spread to any other.
    static void confine_rules(XmlText& text, const XmlElement& element, const Move& move) {
        std::string rules;
        for (const XmlElement& child : element.children) {
            if (child.name != "physics" && child.name != "grip") continue;
            if (!move.carrier) {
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

    const MapFile& old_map_;
    const MapFile& new_map_;
    std::map<int, Move> moves_;
};

bool holds_own_slopes(const ScenarioChoice& choice) {
    Warnings given_later;
    const Scenario scenario(choice, given_later);
    const std::vector<int>& numbers = scenario.map().level_numbers();
    return std::any_of(numbers.begin(), numbers.end(), [&](int number) {
        const std::vector<EmbeddedScript> scripts = scenario.map().embedded_mml(number);
        return std::any_of(scripts.begin(), scripts.end(),
                           [](const EmbeddedScript& script) { return holds_slopes(script.source); });
    });
}

/// What a side file that is about to be replaced says of levels that were not rebased.
std::optional<Bytes> slopes_to_keep(const std::string& path, const MapFile& map, const std::vector<int>& numbers,
                                    Warnings& warnings) {
    if (numbers.empty() || !is_file(path)) return std::nullopt;
    try {
        return part_for_levels(read_file(path), map, numbers);
    } catch (const InputError&) {
        warnings.add({path},
                     "it does not fit the new map, so the slopes of its other levels are only in the backup");
        return std::nullopt;
    }
}

int rebase(Request request, Warnings& warnings) {
    require_one_destination(request.output, request.in_place);
    const MapFile new_map(request.new_map);
    const std::string new_side_path = slopes_path_for(request.new_map);
    // Saving over a map leaves its slopes beside the new one, and the old one is a bare backup.
    const bool is_bare_backup = request.old_map.slopes_files.empty() &&
                                !is_file(slopes_path_for(request.old_map.path)) && is_file(new_side_path) &&
                                !holds_own_slopes(request.old_map);
    if (is_bare_backup) request.old_map.slopes_files = {new_side_path};
    const Scenario old_scenario(request.old_map, warnings);
    const MapFile& old_map = old_scenario.map();
    const std::vector<int> numbers = chosen_levels(old_map, request.level);

    Rebaser rebaser(old_map, new_map);
    std::vector<Bytes> texts;
    for (const int number : numbers) {
        old_scenario.level(number, warnings);
        for (const EmbeddedScript& script : old_map.embedded_mml(number)) {
            if (holds_slopes(script.source))
                texts.push_back(rebaser.carry(script.source.copy(), SlopesSource::embedded, {number}));
        }
    }
    const bool has_embedded = !texts.empty();
    if (const std::optional<Bytes> side_file = gather_side_file(old_scenario))
        texts.push_back(rebaser.carry(*side_file, SlopesSource::side_file, numbers));
    show_progress("");
    if (texts.empty() || request.old_map.without_slopes)
        throw InputError({old_map.path()}, "it has no slopes to carry over",
                         "Name the old map first, and its slopes file with --slopes if that is not beside it.");

    // A merged map gets its slopes a level at a time.
    if (request.in_place && (request.level || (numbers.size() == 1 && !is_bare_backup))) {
        std::vector<int> others = rebaser.untouched_levels();
        if (is_bare_backup) std::erase(others, numbers.front());
        if (std::optional<Bytes> kept = slopes_to_keep(new_side_path, new_map, others, warnings))
            texts.insert(texts.begin(), std::move(*kept));
    }

    std::vector<std::string> inputs = inputs_of(old_scenario, request.old_map);
    inputs.push_back(new_map.path());
    if (request.in_place) inputs.push_back(new_side_path);
    Outputs outputs(inputs, request.in_place);
    outputs.add(request.in_place ? new_side_path : request.output,
                has_embedded || texts.size() > 1 ? joined_slopes(texts) : texts.front());
    outputs.write(warnings);
    print_result(rebaser.report());
    return exit_done;
}

}  // namespace

void describe_rebase(Subcommand& command) {
    auto& request = command.arguments<Request>();
    command.text("old", "", request.old_map.path, "The map that the slopes were written for").required();
    command.text("new", "", request.new_map, "The same map, edited, recentred or merged").required();
    command.level_options(request.old_map, request.level);
    command.text("-o,--output", "OUT", request.output, "The slopes file to write");
    command.flag("--in-place", request.in_place, "Write the new map's own slopes file, and keep a backup");
    command.footer(
        "If the old map has no slopes file beside it, the one beside the new map is taken to be its.\n"
        "Examples: talus-map rebase Old.sceA New.sceA -o New.slopes.mml\n"
        "          talus-map rebase Backup.sceA Map.sceA --in-place");
    command.runs([&request](Warnings& warnings) { return rebase(request, warnings); });
}

}  // namespace talus
