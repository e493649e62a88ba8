// What a sprite sheet says, as plain values. docs/sprite-sheets.md describes the text.
#pragma once

#include <string>
#include <vector>

#include "Core/Error.h"
#include "Files/Shapes/Shapes.h"
#include "art/sprites/Transform.h"

namespace talus::art::sprites {

enum class Finish : std::uint8_t { matte, gloss, metal, plate, hide, stone, glow, fire, smoke };

constexpr bool glows(Finish finish) {
    return finish == Finish::glow || finish == Finish::fire;
}
constexpr bool is_gas(Finish finish) {
    return finish == Finish::fire || finish == Finish::smoke;
}

struct Paint {
    std::string name;
    Finish finish = Finish::matte;
    /// By colour table. Tables beyond the last use the first.
    std::vector<Rgb> colours;
};

enum class SolidKind : std::uint8_t { limb, tube, bar };

/// Half a part's width and depth, at one end.
struct HalfSize {
    double x = 1;
    double y = 1;
};

/// A solid that runs up its own z axis. Limbs and tubes are round there, and a ball is a limb of no length.
struct Part {
    SolidKind form = SolidKind::limb;
    int paint = 0;
    int bone = 0;
    /// From its own space to the model's.
    Transform place{};
    double length = 0;
    HalfSize start{};
    HalfSize end{};
    /// How much is cut from a bar's edges, as a share of its least half-size.
    double bevel = 0.3;
    int ribs = 0;
    /// The share of a tube's radius that is hollow.
    double bore = 0;
    /// It continues the part before it, and they stay together when the model breaks up.
    bool is_joined = false;
    /// How far a gas has thinned or a glow has dimmed, from 0 to 1. Only posing sets it.
    double fade = 0;

    Vec3 middle() const { return place({0, 0, length / 2}); }
};

/// How one bone stands in a pose.
struct Joint {
    Vec3 turn{};
    Vec3 move{};
    double size = 1;
    double fade = 0;
    double spread = 0;
    double fall = 0;
    double dim = 0;
    double land = 0;

    friend bool operator==(const Joint&, const Joint&) = default;
};
/// By bone.
using Pose = std::vector<Joint>;

enum class BodySide : std::uint8_t { middle, right, left };

struct Bone {
    std::string name;
    BodySide side = BodySide::middle;
    /// Parents and targets come before their bones. Bone 0 has neither.
    int parent = none;
    /// The bone whose pivot this one and its parent bend to reach.
    int target = none;
    /// Its pivot and axes at rest. A left bone's are mirrored.
    Transform frame{};
    bool hidden = false;
};

struct Model {
    std::string name;
    std::vector<Bone> bones{{.name = "all"}};
    std::vector<Part> parts{};
};

struct Camera {
    double units_per_pixel = 5;
    /// Degrees by which the model is turned to its right, and by which the camera looks down on it.
    double yaw = 0;
    double tilt = 8;
    /// Nothing below the model's height 0 is drawn.
    bool has_floor = false;
    /// The sprite's origin moves to the middle of its bottom edge.
    bool rests_on_origin = false;
    /// The eye is the model's origin, and the sprite's origin is `across` and `down` the view, from 0 to 1.
    bool is_first_person = false;
    double across = 0.5;
    double down = 1;

    friend bool operator==(const Camera&, const Camera&) = default;
};

struct AnimationFrame {
    Pose pose;
    bool is_lit = false;
};

struct Animation {
    SourceLocation place;
    int number = 0;
    /// All but its frames.
    Sequence sequence{};
    int model = none;
    Camera camera{};
    /// The least light on its frames, from 0 to 1.
    double light = 0;
    /// Views from the left are those from the right, mirrored.
    bool mirrors = true;
    /// In pixels. If it has a size, each picture is centred on an opaque one of that size.
    int canvas_width = 0;
    int canvas_height = 0;
    std::vector<AnimationFrame> shots{};
};

struct Sheet {
    /// Where the collection is named.
    SourceLocation place;
    int collection = 0;
    CollectionKind kind = CollectionKind::objects;
    int table_count = 1;
    std::vector<Paint> paints;
    std::vector<Model> models;
    std::vector<Animation> animations;
};

}  // namespace talus::art::sprites
