#include "MML/Slopes/SlopesEditing.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "MML/Slopes/ElementSpec.h"
#include "MML/Slopes/SlopesApplier.h"
#include "MML/Slopes/SlopesReader.h"

namespace talus {
namespace {

ElementSpec new_slopes_element() {
    const ElementSpec physics{"physics", {{"pathing", "exact"}}};
    return {"slopes", {{"version", std::to_string(slopes_version)}}, {physics}};
}

/// The new value for the edited part of a `<polygon>`: its only attribute is the friction, or its only child is a
/// surface. With neither, the part is removed.
using Value = ElementSpec;

/// Sorted polygons that get the same value.
struct Group {
    Value value;
    std::vector<Index> polygons;
};

/// A `<polygon>` element that applies to this level.
struct Entry {
    const XmlElement* element = nullptr;
    std::vector<Index> polygons;
    std::vector<Group> changes;
};

bool is_removal(const Value& value) {
    return value.attributes.empty() && value.children.empty();
}

bool has_motion(const Value& value) {
    return !value.children.empty() && !value.children.front().children.empty() &&
           value.children.front().children.back().name == "motion";
}

void add_to(std::vector<Group>& groups, const Value& value, Index polygon) {
    const auto same = std::ranges::find_if(groups, [&](const Group& g) { return g.value == value; });
    (same != groups.end() ? *same : groups.emplace_back(Group{value})).polygons.push_back(polygon);
}

class PartEditor {
public:
    /// `blank` is the value that cancels an earlier definition of the part. `is_inherited` tells whether an earlier
    /// source file defines it for a polygon.
    PartEditor(const SlopesEditTarget& file, std::string_view part, Value blank,
               std::function<bool(const Polygon&)> is_inherited)
        : file_(file),
          part_(part),
          blank_(std::move(blank)),
          is_inherited_(std::move(is_inherited)),
          text_(file.path, with_slopes_element(file)),
          entries_of_(file.level.polygons.size()) {
        Warnings given_on_loading;
        Level level = file.level;
        const std::vector<const XmlElement*> elements = slopes_elements(text_.document());
        const std::vector<Slopes> read = read_slopes(text_.document(), given_on_loading);
        last_slopes_ = elements.back();
        for (Index i = 0; i < count_of(read); ++i) {
            AppliedSlopes applied =
                apply_slopes(read[i], SlopesSource::side_file, file.map, file.number, level, given_on_loading);
            std::vector<std::vector<const XmlElement*>> children;
            const std::vector<const XmlElement*> blocks = elements[i]->children_named("level");
            children.reserve(blocks.size());
            for (const XmlElement* block : blocks) children.push_back(block->children_named("polygon"));
            if (!applied.blocks.empty()) last_block_ = blocks[applied.blocks.back()];
            for (AppliedSlopes::Entry& entry : applied.entries) {
                for (const Index polygon : entry.polygons) entries_of_[polygon].push_back(count_of(entries_));
                entries_.push_back({children[entry.block][entry.entry], std::move(entry.polygons)});
            }
        }
    }

    Bytes edited(const std::map<Index, Value>& values) {
        std::vector<Group> moving;
        for (const auto& [polygon, value] : values)
            has_motion(value) ? add_to(moving, value, polygon) : assign(polygon, value);
        for (const Group& group : moving) assign_together(group);
        for (Entry& entry : entries_) rewrite(entry);
        add_new_entries();
        return text_.bytes();
    }

private:
    static Bytes with_slopes_element(const SlopesEditTarget& file) {
        if (file.text.empty()) return new_slopes_text();
        XmlEditor text(file.path, file.text);
        const XmlElement& top = text.document().top;
        const std::vector<const XmlElement*> roots = top.children_named("marathon");
        if (slopes_elements(text.document()).empty())
            text.append_to(roots.empty() ? top : *roots.back(), to_xml(new_slopes_element()));
        return text.bytes();
    }

    bool defines_part(const XmlElement& entry) const {
        return entry.attribute(part_) != nullptr || !entry.children_named(part_).empty();
    }

    /// The entries that define the part for a polygon, in order. The last one wins.
    std::vector<Index> defining_entries(Index polygon) const {
        std::vector<Index> definers = entries_of_[polygon];
        std::erase_if(definers, [this](Index entry) { return !defines_part(*entries_[entry].element); });
        return definers;
    }

    void assign(Index polygon, const Value& value) {
        const std::vector<Index> definers = defining_entries(polygon);
        const bool would_show = definers.size() > 1 || is_inherited_(file_.level.polygons[polygon]);
        const Value& given = is_removal(value) && would_show ? blank_ : value;
        if (definers.empty() && is_removal(given)) return;
        Index target = definers.empty() ? none : definers.back();
        for (const Index entry : entries_of_[polygon]) {
            if (definers.empty() && entries_[entry].polygons.size() == 1) target = entry;
        }
        target == none ? added_.push_back({given, {polygon}}) : add_to(entries_[target].changes, given, polygon);
    }

    void assign_together(const Group& group) {
        const auto target_of = [this](Index polygon) {
            const std::vector<Index> definers = defining_entries(polygon);
            return definers.empty() ? none : definers.back();
        };
        const Index target = target_of(group.polygons.front());
        const bool is_together =
            group.polygons.size() == 1 || (target != none && std::ranges::all_of(group.polygons, [&](Index p) {
                                               return target_of(p) == target;
                                           }));
        for (const Index polygon : group.polygons) {
            if (is_together) {
                assign(polygon, group.value);
            } else if (target_of(polygon) != none) {
                add_to(entries_[target_of(polygon)].changes, {}, polygon);
            }
        }
        if (!is_together) added_.push_back(group);
    }

    bool holds_only_the_part(const XmlElement& entry) const {
        return (part_ == "friction" || entry.attribute("friction") == nullptr) &&
               entry.children_named(part_).size() == entry.children.size();
    }

    void set_part(XmlEditor& text, const XmlElement& entry, const Value& value) const {
        const std::vector<const XmlElement*> written = entry.children_named(part_);
        if (is_removal(value) && holds_only_the_part(entry)) {
            remove_keeping_comments(text, entry);
        } else if (part_ == "friction") {
            patch_attribute(text, entry,
                            is_removal(value) ? Value::Attribute{"friction"} : value.attributes.front());
        } else if (is_removal(value)) {
            for (const XmlElement* surface : written) remove_keeping_comments(text, *surface);
        } else if (written.empty()) {
            text.append_to(entry, to_xml(value.children.front()));
        } else {
            patch_element(text, *written.back(), value.children.front());
        }
    }

    std::vector<Value::Attribute> identifying_attributes(const std::vector<Index>& polygons) const {
        if (polygons.size() > 1) return {{"index", index_text(polygons)}};
        return {{"index", index_text(polygons)},
                {"corners", corners_text(file_.level.polygons[polygons.front()].corners)}};
    }

    Value entry_for(const Group& group) const {
        Value entry{"polygon", identifying_attributes(group.polygons), group.value.children};
        entry.attributes.insert(entry.attributes.end(), group.value.attributes.begin(),
                                group.value.attributes.end());
        return entry;
    }

    /// Copies an entry's text for some of its polygons, with their new value.
    std::string copy_for(const Entry& entry, const Group& group) const {
        const std::string source = text_.source_of(*entry.element);
        XmlEditor copy(file_.path, ByteView(source));
        const XmlElement& element = copy.document().top.children.front();
        for (const Value::Attribute& attribute : identifying_attributes(group.polygons))
            patch_attribute(copy, element, attribute);
        set_part(copy, element, group.value);
        return std::string(ByteView(copy.bytes()).chars());
    }

    void rewrite(Entry& entry) {
        if (entry.changes.empty()) return;
        const XmlElement& element = *entry.element;
        std::size_t changed = 0;
        for (const Group& group : entry.changes) changed += group.polygons.size();
        // If every polygon changes, the first group keeps the element.
        const std::span<const Group> leaving =
            std::span(entry.changes).subspan(changed == entry.polygons.size() ? 1 : 0);
        // Polygons that share another surface's motion must stay in one element, so a later one overrides it.
        const bool must_stay_whole = std::ranges::any_of(element.children, [this](const XmlElement& child) {
            return child.name != part_ && !child.children_named("motion").empty();
        });
        std::string after;
        for (const Group& group : leaving) {
            const auto add = [&after](const std::string& xml) { after += (after.empty() ? "" : "\n") + xml; };
            if (must_stay_whole) {
                add(to_xml(entry_for({is_removal(group.value) ? blank_ : group.value, group.polygons})));
                continue;
            }
            if (!is_removal(group.value) || !holds_only_the_part(element)) add(copy_for(entry, group));
            std::erase_if(entry.polygons,
                          [&](Index polygon) { return std::ranges::binary_search(group.polygons, polygon); });
        }
        // An element that was matched by its corners may have a stale index.
        if ((!leaving.empty() && !must_stay_whole) || element.attribute("corners") != nullptr)
            patch_attribute(text_, element, {"index", index_text(entry.polygons)});
        if (!after.empty()) text_.insert_after(element, after);
        if (leaving.size() < entry.changes.size()) set_part(text_, element, entry.changes.front().value);
    }

    void add_new_entries() {
        Value block{"level", {{"index", std::to_string(file_.number)}}};
        for (const Group& group : added_) block.children.push_back(entry_for(group));
        if (last_block_ == nullptr && !added_.empty()) text_.append_to(*last_slopes_, to_xml(block));
        if (last_block_ == nullptr) return;
        for (const Value& entry : block.children) text_.append_to(*last_block_, to_xml(entry));
    }

    const SlopesEditTarget& file_;
    std::string_view part_;
    Value blank_;
    std::function<bool(const Polygon&)> is_inherited_;
    XmlEditor text_;
    const XmlElement* last_slopes_ = nullptr;
    const XmlElement* last_block_ = nullptr;
    std::vector<Entry> entries_;
    /// For each polygon, the indices of the entries that name it.
    std::vector<std::vector<Index>> entries_of_;
    std::vector<Group> added_;
};

}  // namespace

Bytes new_slopes_text() {
    return ByteView(to_xml({"marathon", {}, {new_slopes_element()}}) + '\n').copy();
}

Bytes with_surfaces(const SlopesEditTarget& file, SurfaceKind kind, const SurfaceChanges& changes) {
    const auto value_of = [kind](const SurfaceSlope& slope) {
        return Value{.children = {element_for(kind, slope)}};
    };
    const auto is_inherited = [kind](const Polygon& polygon) {
        return kind == SurfaceKind::media
                   ? polygon.media_surface != Surface()
                   : (kind == SurfaceKind::floor ? polygon.floor : polygon.ceiling).is_shaped;
    };
    std::map<Index, Value> values;
    for (const auto& [polygon, slope] : changes) values[polygon] = slope ? value_of(*slope) : Value{};
    return PartEditor(file, surface_names[static_cast<int>(kind)], value_of({}), is_inherited).edited(values);
}

Bytes with_friction(const SlopesEditTarget& file, std::span<const Index> polygons, std::optional<double> friction,
                    double usual) {
    const auto value_of = [](double value) { return Value{.attributes = {{"friction", number_text(value)}}}; };
    const auto is_inherited = [](const Polygon& polygon) { return polygon.friction.has_value(); };
    std::map<Index, Value> values;
    for (const Index polygon : polygons) values[polygon] = friction ? value_of(*friction) : Value{};
    return PartEditor(file, "friction", value_of(usual), is_inherited).edited(values);
}

}  // namespace talus
