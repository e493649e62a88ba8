#include "art/sprites/ModelReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Text.h"

namespace talus::art::sprites {
namespace {

constexpr int most_parts = 2000;
constexpr int most_bones = 200;
constexpr int most_copies = 100;

struct PathPoint {
    Vec3 point;
    Vec3 size;
};

Part span(SolidKind form, const PathPoint& from, const PathPoint& to) {
    const Vec3 along = unit(to.point - from.point);
    const Vec3 sideways = square_to(along, {0, 1, 0});
    Part part{.form = form,
              .place = {sideways, cross(along, sideways), along, from.point},
              .length = std::max(norm(to.point - from.point), 0.01),
              .start = {from.size.x, from.size.y},
              .end = {to.size.x, to.size.y}};
    if (form != SolidKind::bar) {  // Round in its own space, which is squashed.
        part.place.y = part.place.y * ((from.size.y + to.size.y) / (from.size.x + to.size.x));
        part.start.y = part.start.x;
        part.end.y = part.end.x;
    }
    return part;
}

/// Cuts each corner, which keeps the ends where they are.
std::vector<PathPoint> rounded(const std::vector<PathPoint>& path) {
    std::vector<PathPoint> cut{path.front()};
    for (int n = 1; n + 1 < count_of(path); ++n) {
        for (const PathPoint& next : {path[n - 1], path[n + 1]}) {
            cut.push_back({between(path[n].point, next.point, 0.27), between(path[n].size, next.size, 0.27)});
        }
    }
    cut.push_back(path.back());
    return cut;
}

std::vector<Part> chain(SolidKind form, const std::vector<PathPoint>& path) {
    std::vector<Part> parts;
    for (int n = 1; n < count_of(path); ++n) parts.push_back(span(form, path[n - 1], path[n]));
    for (int n = 1; n < count_of(parts); ++n) parts[n].is_joined = true;
    return parts;
}

std::vector<Part> read_path(Statement& line) {
    std::vector<PathPoint> path;
    while (line.has_values() || path.size() < 2) {
        const Vec3 point = to_vec(line, line.take_value("two or more points, each followed by a size"));
        path.push_back({point, to_sizes(line, line.take_value("a size after each point"), 2)});
    }
    if (line.keyword() == "curve") return chain(SolidKind::limb, rounded(rounded(path)));
    if (line.keyword() == "limb") return chain(SolidKind::limb, path);
    return chain(line.keyword() == "tube" ? SolidKind::tube : SolidKind::bar, path);
}

std::vector<Part> read_lump(Statement& line) {
    const Vec3 middle = to_vec(line, line.take_value("its middle"));
    const Vec3 size = to_sizes(line, line.take_value("its size"), line.keyword() == "ring" ? 2 : 3);
    const Transform place = moving(middle) * turning(take_vec(line, "turn", 1));
    if (line.keyword() == "ball") {
        return {
            {.place = place * scaling(size * (1 / size.x)), .start = {size.x, size.x}, .end = {size.x, size.x}}};
    }
    if (line.keyword() == "box") {
        const HalfSize girth{size.x, size.y};
        return {{.form = SolidKind::bar,
                 .place = place * moving({0, 0, -size.z}),
                 .length = 2 * size.z,
                 .start = girth,
                 .end = girth}};
    }
    constexpr int ring_pieces = 18;
    std::vector<PathPoint> path;
    for (int n = 0; n <= ring_pieces; ++n) {
        path.push_back({(place * turning({0, 360.0 * n / ring_pieces, 0}))({size.x, 0, 0}), {size.y, size.y, 0}});
    }
    return chain(SolidKind::limb, path);
}

/// `round`, `row` and `scatter`.
std::vector<Transform> take_pattern(Statement& line, const Vec3& middle) {
    constexpr std::array<std::string_view, 3> axes{"right", "up", "forward"};
    const int round = take_whole(line, "round", 1, most_copies, 1);
    const int axis = line.to_choice(line.take_setting("axis").value_or("up"), axes);
    const Vec3 hub = take_vec(line, "hub");
    const int row = take_whole(line, "row", 1, most_copies / round, 1);
    const Vec3 step = take_vec(line, "step");
    const int scatter = take_whole(line, "scatter", 1, most_copies / round / row, 0);
    const Vec3 within = take_vec(line, "within");
    Rng dice(take_whole(line, "seed", 1, 999'999, 1));

    std::vector<Transform> places;
    for (int n = 0; n < round * row * std::max(scatter, 1); ++n) {
        const double angle = 360.0 * (n % round) / round;
        const Vec3 turn{axis == 0 ? angle : 0, axis == 1 ? angle : 0, axis == 2 ? angle : 0};
        const int place_in_row = n / round % row;
        Transform place = about(hub, turning(turn)) * moving(step * place_in_row);
        if (scatter > 0) {
            const Vec3 way = unit(roll_vec(dice));
            const Vec3 offset = scaling(within)(way * std::sqrt(dice.between(0.05, 1)));
            // What is strewn over a floor stays level.
            const Vec3 tumble = scaling({within.z > 0 ? 180.0 : 0, 180, 0})(roll_vec(dice));
            place = place * moving(offset) * about(middle, turning(tumble) * scaling(dice.between(0.5, 1)));
        }
        places.push_back(place);
    }
    return places;
}

}  // namespace

void ModelReader::begin_model(Statement& line) {
    const std::string name = line.take_value("a name");
    const auto is_it = [&](const Model& other) { return other.name == name; };
    if (std::any_of(sheet_.models.begin(), sheet_.models.end(), is_it)) {
        line.refuse(fmt::format("two models are called `{}`", excerpt(name)), "Rename one of them.");
    }
    sheet_.models.push_back({name});
    holders_ = {};
}

void ModelReader::read(Statement& line) {
    if (sheet_.models.empty()) {
        line.refuse(fmt::format("`{}` comes before any model", line.keyword()), "Put `model NAME` above it.");
    }
    if (line.keyword() == "bone") {
        add_bone(line);
    } else if (line.keyword() == "on") {
        holders_ = find_bones(line, line.take_value("a bone's name"));
    } else if (line.keyword() == "use") {
        use_model(line);
    } else {
        add_solid(line);
    }
    check_size(line);
}

void ModelReader::check_size(const Statement& line) {
    if (count_of(model().parts) <= most_parts && count_of(model().bones) <= most_bones) return;
    line.refuse("the model is too big", fmt::format("Keep to {} solids and {} bones.", most_parts, most_bones));
}

ModelReader::BonePair ModelReader::find_bones(const Statement& line, std::string_view text) {
    const BoneName wanted = to_bone_name(text);
    const std::vector<Bone>& bones = model().bones;
    const int last = find_named(line, "bone", wanted.name, bones);
    int right = last;
    while (right > 0 && (bones[right].name != bones[last].name || bones[right].side == BodySide::left)) --right;
    if (bones[last].side != BodySide::left || right == 0) return {last};
    if (wanted.side == BodySide::middle) return {right, last};
    return {wanted.side == BodySide::left ? last : right};
}

std::vector<ModelReader::Copy> ModelReader::take_copies(Statement& line, const Vec3& middle) const {
    const bool is_pair = line.take_boolean("pair", holders_.left != none);
    std::vector<Copy> copies;
    for (const Transform& place : take_pattern(line, middle)) {
        copies.push_back({place, is_pair ? BodySide::right : BodySide::middle});
        if (is_pair) copies.push_back({other_side * place, BodySide::left});
    }
    return copies;
}

void ModelReader::add_bone(Statement& line) {
    const BoneName name = to_bone_name(line.take_value("a name"));
    const Transform frame = moving(to_vec(line, line.take_value("its pivot")));
    const BonePair parents = find_bones(line, line.take_setting("on").value_or("all"));
    const std::optional<std::string> reach = line.take_setting("reach");
    const BonePair targets = reach ? find_bones(line, *reach) : BonePair{none};
    if (reach && parents.right == 0) line.refuse("a bone that reaches needs a parent to bend", "Add on=BONE.");
    const bool hidden = line.take_boolean("hidden");
    const bool is_pair = line.take_boolean("pair", parents.left != none);

    std::vector<Bone>& bones = model().bones;
    holders_ = {count_of(bones), is_pair ? count_of(bones) + 1 : none};
    bones.push_back(
        {name.name, is_pair ? BodySide::right : name.side, parents.right, targets.right, frame, hidden});
    if (is_pair) {
        bones.push_back({name.name, BodySide::left, parents.on(BodySide::left), targets.on(BodySide::left),
                         other_side * frame, hidden});
    }
}

void ModelReader::add_solid(Statement& line) {
    const int paint = find_named(line, "paint", line.take_value("a paint"), sheet_.paints);
    const bool is_lump = line.keyword() == "ball" || line.keyword() == "box" || line.keyword() == "ring";
    const std::vector<Part> parts = is_lump ? read_lump(line) : read_path(line);
    const int ribs = take_whole(line, "ribs", 0, 100, 0);
    const double bevel = line.take_number("bevel", 0, 1).value_or(Part{}.bevel);
    const double bore = line.keyword() == "tube" ? line.take_number("bore", 0, 1).value_or(0) : 0;
    for (const Copy& copy : take_copies(line, parts.front().middle())) {
        for (Part part : parts) {
            part.paint = paint;
            part.bone = holders_.on(copy.side);
            part.place = copy.place * part.place;
            part.ribs = ribs;
            part.bevel = bevel;
            part.bore = bore;
            model().parts.push_back(part);
        }
        check_size(line);
    }
}

void ModelReader::use_model(Statement& line) {
    // A copy, since a model may use itself as it is so far.
    const Model other = sheet_.models[find_named(line, "model", line.take_value("a model"), sheet_.models)];
    const Vec3 at = line.has_values() ? to_vec(line, line.take_value("")) : Vec3{};
    const Transform turn = turning(take_vec(line, "turn", 1));
    const Transform place = moving(at) * turn * scaling(to_sizes(line, line.take_setting("size").value_or("1"), 3));
    const std::optional<std::string> paint = line.take_setting("paint");
    const int new_paint = paint ? find_named(line, "paint", *paint, sheet_.paints) : none;
    for (const Copy& copy : take_copies(line, at)) {
        graft(line, other, {copy.place * place, copy.side}, new_paint);
    }
}

void ModelReader::graft(const Statement& line, const Model& other, const Copy& copy, int paint) {
    const int shift = count_of(model().bones) - 1;
    const auto renumbered = [&](int bone) {
        if (bone == none) return bone;
        return bone == 0 ? holders_.on(copy.side) : bone + shift;
    };
    for (int n = 1; n < count_of(other.bones); ++n) {
        Bone bone = other.bones[n];
        bone.parent = renumbered(bone.parent);
        bone.target = renumbered(bone.target);
        bone.frame = copy.place * bone.frame;
        if (bone.side == BodySide::middle) bone.side = copy.side;
        model().bones.push_back(bone);
    }
    for (Part part : other.parts) {
        part.bone = renumbered(part.bone);
        part.place = copy.place * part.place;
        if (paint != none) part.paint = paint;
        model().parts.push_back(part);
    }
    check_size(line);
}

}  // namespace talus::art::sprites
