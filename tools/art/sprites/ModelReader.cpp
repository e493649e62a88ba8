#include "art/sprites/ModelReader.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"

namespace talus::art::sprites {
namespace {

constexpr int max_parts = 2000;
constexpr int max_bones = 200;
constexpr int most_copies = 100;

struct PathPoint {
    Vec3 point{};
    Vec3 size{};
};

Part span(SolidKind form, const PathPoint& from, const PathPoint& to) {
    const Vec3 along = normalised(to.point - from.point);
    const Vec3 sideways = perpendicular(along, {0, 1, 0});
    Part part{.form = form,
              .place = {sideways, cross(along, sideways), along, from.point},
              .length = std::max(length(to.point - from.point), 0.01),
              .start = {from.size.x, from.size.y},
              .end = {to.size.x, to.size.y}};
    if (form != SolidKind::bar) {  // Keep the part round, and scale its space instead.
        part.place.y = part.place.y * ((from.size.y + to.size.y) / (from.size.x + to.size.x));
        part.start.y = part.start.x;
        part.end.y = part.end.x;
    }
    return part;
}

/// One round of Chaikin corner cutting. The end points stay.
std::vector<PathPoint> rounded(const std::vector<PathPoint>& path) {
    std::vector<PathPoint> cut{path.front()};
    for (int n = 1; n + 1 < count_of(path); ++n) {
        for (const PathPoint& next : {path[n - 1], path[n + 1]})
            cut.push_back({lerp(path[n].point, next.point, 0.27), lerp(path[n].size, next.size, 0.27)});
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
        const Vec3 point = to_vec(line, line.next_value("two or more points, each followed by a size"));
        path.push_back({point, to_sizes(line, line.next_value("a size after each point"), 2)});
    }
    if (line.keyword() == "curve") return chain(SolidKind::limb, rounded(rounded(path)));
    if (line.keyword() == "limb") return chain(SolidKind::limb, path);
    return chain(line.keyword() == "tube" ? SolidKind::tube : SolidKind::bar, path);
}

std::vector<Part> read_centred_solid(Statement& line) {
    const Vec3 middle = to_vec(line, line.next_value("its middle"));
    const Vec3 size = to_sizes(line, line.next_value("its size"), line.keyword() == "ring" ? 2 : 3);
    const Transform place = translation(middle) * rotation(take_vec(line, "turn", 1));
    if (line.keyword() == "ball") {
        return {
            {.place = place * scaling(size * (1 / size.x)), .start = {size.x, size.x}, .end = {size.x, size.x}}};
    }
    if (line.keyword() == "box") {
        const HalfSize half_size{size.x, size.y};
        return {{.form = SolidKind::bar,
                 .place = place * translation({0, 0, -size.z}),
                 .length = 2 * size.z,
                 .start = half_size,
                 .end = half_size}};
    }
    constexpr int ring_pieces = 18;
    std::vector<PathPoint> path;
    for (int n = 0; n <= ring_pieces; ++n)
        path.push_back({(place * rotation({0, 360.0 * n / ring_pieces, 0}))({size.x, 0, 0}), {size.y, size.y, 0}});
    return chain(SolidKind::limb, path);
}

/// The transforms of the copies that `round=`, `row=` and `scatter=` ask for.
std::vector<Transform> take_pattern(Statement& line, const Vec3& middle) {
    constexpr std::string_view axes[] = {"right", "up", "forward"};
    const int round = line.take_integer("round", 1, most_copies, 1);
    const int axis = line.take_choice("axis", axes, "up");
    const Vec3 hub = take_vec(line, "hub");
    const int row = line.take_integer("row", 1, most_copies / round, 1);
    const Vec3 step = take_vec(line, "step");
    const int scatter = line.take_integer("scatter", 1, most_copies / round / row, 0);
    const Vec3 within = take_vec(line, "within");
    Rng rng(line.take_integer("seed", 1, 999'999, 1));

    std::vector<Transform> places;
    for (int n = 0; n < round * row * std::max(scatter, 1); ++n) {
        const double angle = 360.0 * (n % round) / round;
        const Vec3 turn{axis == 0 ? angle : 0, axis == 1 ? angle : 0, axis == 2 ? angle : 0};
        const int place_in_row = n / round % row;
        Transform place = about_pivot(hub, rotation(turn)) * translation(step * static_cast<double>(place_in_row));
        if (scatter > 0) {
            const Vec3 dir = normalised(random_vector(rng));
            const Vec3 offset = scaling(within)(dir * std::sqrt(rng.between(0.05, 1)));
            // Copies scattered over a floor stay upright.
            const Vec3 tumble = scaling({within.z > 0 ? 180.0 : 0, 180, 0})(random_vector(rng));
            place = place * translation(offset) *
                    about_pivot(middle, rotation(tumble) * scaling(Vec3(rng.between(0.5, 1))));
        }
        places.push_back(place);
    }
    return places;
}

}  // namespace

void ModelReader::begin_model(Statement& line) {
    const std::string name = line.next_value("a name");
    const auto is_it = [&](const Model& other) { return other.name == name; };
    if (std::ranges::any_of(sheet_.models, is_it))
        line.fail(fmt::format("two models are called `{}`", excerpt(name)), "Rename one of them.");
    sheet_.models.push_back({name});
    current_bones_ = {};
}

void ModelReader::read(Statement& line) {
    if (sheet_.models.empty())
        line.fail(fmt::format("`{}` comes before any model", line.keyword()), "Put `model NAME` above it.");
    if (line.keyword() == "bone") {
        add_bone(line);
    } else if (line.keyword() == "on") {
        current_bones_ = find_bones(line, line.next_value("a bone's name"));
    } else if (line.keyword() == "use") {
        use_model(line);
    } else {
        add_solid(line);
    }
    check_size(line);
}

void ModelReader::check_size(const Statement& line) {
    if (count_of(model().parts) <= max_parts && count_of(model().bones) <= max_bones) return;
    line.fail("the model is too big", fmt::format("Keep to {} solids and {} bones.", max_parts, max_bones));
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
    const bool is_pair = line.take_boolean("pair", current_bones_.left != none);
    std::vector<Copy> copies;
    for (const Transform& place : take_pattern(line, middle)) {
        copies.push_back({place, is_pair ? BodySide::right : BodySide::middle});
        if (is_pair) copies.push_back({mirror_left_right * place, BodySide::left});
    }
    return copies;
}

void ModelReader::add_bone(Statement& line) {
    const BoneName name = to_bone_name(line.next_value("a name"));
    const Transform frame = translation(to_vec(line, line.next_value("its pivot")));
    const BonePair parents = find_bones(line, line.take_setting("on").value_or("all"));
    const auto reach = line.take_setting("reach");
    const BonePair targets = reach ? find_bones(line, *reach) : BonePair{none};
    if (reach && parents.right == 0) line.fail("a bone that reaches needs a parent to bend", "Add on=BONE.");
    const bool hidden = line.take_boolean("hidden");
    const bool is_pair = line.take_boolean("pair", parents.left != none);

    std::vector<Bone>& bones = model().bones;
    current_bones_ = {count_of(bones), is_pair ? count_of(bones) + 1 : none};
    bones.push_back(
        {name.name, is_pair ? BodySide::right : name.side, parents.right, targets.right, frame, hidden});
    if (is_pair) {
        bones.push_back({name.name, BodySide::left, parents.on(BodySide::left), targets.on(BodySide::left),
                         mirror_left_right * frame, hidden});
    }
}

void ModelReader::add_solid(Statement& line) {
    const int paint = find_named(line, "paint", line.next_value("a paint"), sheet_.paints);
    const bool is_centred = line.keyword() == "ball" || line.keyword() == "box" || line.keyword() == "ring";
    const std::vector<Part> parts = is_centred ? read_centred_solid(line) : read_path(line);
    const int ribs = line.take_integer("ribs", 0, 100, 0);
    const double bevel = line.take_number("bevel", 0, 1, Part{}.bevel);
    const double bore = line.keyword() == "tube" ? line.take_number("bore", 0, 1, 0) : 0;
    for (const Copy& copy : take_copies(line, parts.front().middle())) {
        for (Part part : parts) {
            part.paint = paint;
            part.bone = current_bones_.on(copy.side);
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
    // Copied, since a model may `use` itself.
    const Model other = sheet_.models[find_named(line, "model", line.next_value("a model"), sheet_.models)];
    const Vec3 at = line.has_values() ? to_vec(line, line.next_value()) : Vec3{};
    const Transform turn = rotation(take_vec(line, "turn", 1));
    const Transform place =
        translation(at) * turn * scaling(to_sizes(line, line.take_setting("size").value_or("1"), 3));
    const auto paint = line.take_setting("paint");
    const int new_paint = paint ? find_named(line, "paint", *paint, sheet_.paints) : none;
    for (const Copy& copy : take_copies(line, at))
        insert_model(line, other, {copy.place * place, copy.side}, new_paint);
}

void ModelReader::insert_model(const Statement& line, const Model& other, const Copy& copy, int paint) {
    const int shift = count_of(model().bones) - 1;
    const auto renumbered = [&](int bone) {
        if (bone == none) return bone;
        return bone == 0 ? current_bones_.on(copy.side) : bone + shift;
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
