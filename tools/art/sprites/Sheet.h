// A parsed sprite sheet. docs/sprite-sheets.md describes the format.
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
    /// One colour for each colour table. Tables past the end use the first.
    std::vector<Rgb> colours;
};

enum class SolidKind : std::uint8_t { limb, tube, bar };

/// Half a part's width and depth at one end.
struct HalfSize {
    double x = 1;
    double y = 1;
};

/// A primitive along its own z axis. Limbs and tubes are round in that space; a ball is a limb of length 0.
struct Part {
    SolidKind form = SolidKind::limb;
    int paint = 0;
    int bone = 0;
    /// Part space to model space.
    Transform place{};
    double length = 0;
    HalfSize start{};
    HalfSize end{};
    /// How much is cut from a bar's edges, as a share of its least half-size.
    double bevel = 0.3;
    int ribs = 0;
    /// The share of a tube's radius that is hollow.
    double bore = 0;
    /// The part continues the previous one, and stays with it when the model breaks up.
    bool is_joined = false;
    /// How far a gas has thinned or a glow has dimmed, from 0 to 1. Set by posing.
    double fade = 0;

    Vec3 middle() const { return place({0, 0, length / 2}); }
};

/// One bone's channels in a pose.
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
using Pose = std::vector<Joint>;

enum class BodySide : std::uint8_t { middle, right, left };

struct Bone {
    std::string name;
    BodySide side = BodySide::middle;
    /// Parents and targets come before their bones. Bone 0 has neither.
    int parent = none;
    /// Inverse kinematics target: this bone and its parent bend to reach its pivot.
    int target = none;
    /// The bone's pivot and axes at rest; mirrored for a left bone.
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
    /// In degrees: the model's turn to its right, and the camera's downward tilt.
    double yaw = 0;
    double tilt = 8;
    /// Nothing below the model's height 0 is drawn.
    bool has_floor = false;
    /// The sprite's origin moves to the middle of its bottom edge.
    bool rests_on_origin = false;
    /// The eye is at the model's origin. `across` and `down` place the sprite's origin in the view, from 0 to 1.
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
    /// The Shapes sequence, without its frames.
    Sequence sequence{};
    int model = none;
    Camera camera{};
    /// Minimum light of the frames, from 0 to 1.
    double light = 0;
    /// Views from the left mirror those from the right.
    bool mirrors = true;
    /// If not 0, each picture is centred on an opaque canvas of this size in pixels.
    int canvas_width = 0;
    int canvas_height = 0;
    std::vector<AnimationFrame> frames{};
};

struct Sheet {
    /// The `collection` statement.
    SourceLocation place;
    int collection = 0;
    CollectionKind kind = CollectionKind::objects;
    int table_count = 1;
    std::vector<Paint> paints;
    std::vector<Model> models;
    std::vector<Animation> animations;
};

}  // namespace talus::art::sprites
