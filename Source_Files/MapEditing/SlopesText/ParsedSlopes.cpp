#include "MapEditing/SlopesText/ParsedSlopes.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "MML/Slopes/SlopesReader.h"
#include "Scenario/Scenario.h"

namespace talus {

ParsedSlopes::ParsedSlopes(ByteView source, SlopesSource kind, const MapFile& map)
    : kind_(kind),
      map_(map),
      text_(kind == SlopesSource::embedded ? map.path() : slopes_path_for(map.path()), source),
      elements_(slopes_elements(text_.document())) {
    Warnings given_at_first;
    all_ = read_slopes(text_.document(), given_at_first);
    for (Index i = 0; i < count_of(all_); ++i) {
        const std::vector<const XmlElement*> blocks = elements_[i]->children_named("level");
        for (Index block = 0; block < count_of(blocks); ++block) {
            const Place place{i, block, blocks[block]};
            const std::optional<std::vector<int>> meant = target_levels(all_[i].levels[block], kind, map);
            if (!meant) for_every_level_.push_back(place);
            for (const int number : meant.value_or(std::vector<int>{})) by_level_[number].push_back(place);
        }
    }
}

std::vector<ParsedSlopes::Place> ParsedSlopes::places_for(int number) const {
    const auto own = by_level_.find(number);
    if (own == by_level_.end()) return for_every_level_;
    std::vector<Place> places;
    std::ranges::merge(for_every_level_, own->second, std::back_inserter(places),
                       [](const Place& a, const Place& b) {
                           return std::pair(a.element, a.block) < std::pair(b.element, b.block);
                       });
    return places;
}

std::vector<const XmlElement*> ParsedSlopes::blocks_for(int number) const {
    std::vector<const XmlElement*> blocks;
    for (const Place& place : places_for(number)) blocks.push_back(place.source);
    return blocks;
}

std::vector<SlopesBlock> ParsedSlopes::apply(int number, Level& level) {
    Warnings given_at_first;
    const std::vector<Place> places = places_for(number);
    std::vector<SlopesBlock> blocks;
    auto next = places.begin();
    for (Index i = 0; i < count_of(all_); ++i) {
        const Slopes& whole = all_[i];
        // Applying an element takes a pass over the level, even if it is only for others.
        const bool has_own = next != places.end() && next->element == i;
        const bool has_rules = elements_[i]->children.size() > whole.levels.size();
        if (i > 0 && !has_own && !has_rules && !is_for_another_map(whole, kind_, map_)) continue;
        Slopes own{whole.map_checksum, {}, whole.rules, whole.file, whole.line};
        const auto first = next;
        std::vector<std::vector<const XmlElement*>> polygons;
        for (; next != places.end() && next->element == i; ++next) {
            own.levels.push_back(whole.levels[next->block]);
            polygons.push_back(next->source->children_named("polygon"));
            blocks.push_back({*next->source});
        }
        const std::span<SlopesBlock> added = std::span(blocks).last(own.levels.size());
        for (AppliedSlopes::Entry& entry : apply_slopes(own, kind_, map_, number, level, given_at_first).entries) {
            added[entry.block].entries.push_back({text_, *polygons[entry.block][entry.entry],
                                                  whole.levels[first[entry.block].block].polygons[entry.entry],
                                                  std::move(entry.polygons)});
        }
    }
    return blocks;
}

}  // namespace talus
