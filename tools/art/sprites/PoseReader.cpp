#include "art/sprites/PoseReader.h"

#include <fmt/core.h>

#include <array>

#include "Core/Text.h"

namespace talus::art::sprites {
namespace {

constexpr std::string_view channel_names[] = {"turn", "move", "size", "spread", "fade", "fall", "dim", "land"};
constexpr auto amounts =
    std::to_array({&Joint::size, &Joint::spread, &Joint::fade, &Joint::fall, &Joint::dim, &Joint::land});
constexpr int turn_channel = 0;
constexpr int move_channel = 1;
constexpr int first_amount = 2;
constexpr int first_share = 4;
constexpr int max_changes = 1000;

BodySide opposite(BodySide side) {
    if (side == BodySide::middle) return side;
    return side == BodySide::left ? BodySide::right : BodySide::left;
}

Pose lerp_pose(Pose from, const Pose& to, double share) {
    for (int n = 0; n < count_of(from); ++n) {
        from[n].turn = lerp(from[n].turn, to[n].turn, share);
        from[n].move = lerp(from[n].move, to[n].move, share);
        for (const auto amount : amounts) from[n].*amount = mix(from[n].*amount, to[n].*amount, share);
    }
    return from;
}

}  // namespace

void PoseReader::define(Statement& line) {
    NamedPose pose{line.next_value("a name"), {}};
    while (line.has_values()) add_changes(line, line.next_value(), pose.changes);
    poses_.push_back(pose);
}

PoseReader::Change PoseReader::read_change(const Statement& line, std::string_view text) const {
    const std::string_view subject = text.substr(0, text.find(':'));
    const std::string_view value = text.substr(subject.size() + 1);
    const std::size_t slash = subject.find('/');
    Change change{.bone = to_bone_name(subject.substr(0, slash)), .value = {}};
    if (slash != std::string_view::npos) change.channel = line.to_choice(subject.substr(slash + 1), channel_names);
    if (change.channel < first_amount) {
        change.value = to_vec(line, value, change.channel == turn_channel ? 1 : 3);
    } else {
        change.value.x = line.to_number(value, 0, change.channel < first_share ? 100 : 1);
    }
    std::vector<std::string_view> known;
    for (const Model& model : sheet_.models) {
        for (const Bone& bone : model.bones) known.push_back(bone.name);
    }
    if (find_in_any_case(change.bone.name, known) == none) fail_unknown_name(line, "bone", change.bone.name, known);
    return change;
}

void PoseReader::add_changes(const Statement& line, std::string_view text, std::vector<Change>& changes) const {
    for (std::string_view term : split(text, "+")) {
        if (term.find(':') != std::string_view::npos) {
            changes.push_back(read_change(line, term));
            continue;
        }
        const bool is_mirrored = term.ends_with('\'');
        if (is_mirrored) term.remove_suffix(1);
        for (Change change : poses_[find_named(line, "pose", term, poses_)].changes) {
            change.is_mirrored = change.is_mirrored != is_mirrored;
            changes.push_back(change);
        }
        if (count_of(changes) > max_changes)
            line.fail("the pose is too long", fmt::format("Keep to {} changes.", max_changes));
    }
}

Pose PoseReader::pose(const Statement& line, std::string_view text, const Model& model) const {
    std::vector<Change> changes;
    add_changes(line, text, changes);
    const std::vector<std::string_view> bones = latest_names(model.bones);
    for (Change& change : changes) {
        if (const Index found = find_in_any_case(change.bone.name, bones); found != none)
            change.bone.name = bones[found];
    }
    Pose pose;
    for (const Bone& bone : model.bones) {
        Joint joint{.size = bone.hidden ? 0.0 : 1.0};
        for (const Change& change : changes) {
            const BodySide side = change.is_mirrored ? opposite(change.bone.side) : change.bone.side;
            if (change.bone.name != bone.name || (side != BodySide::middle && side != bone.side)) continue;
            // The axes of paired bones are already mirrored.
            const double sign = change.is_mirrored && bone.side == BodySide::middle ? -1 : 1;
            if (change.channel == turn_channel) joint.turn = scaling({1, sign, sign})(change.value);
            if (change.channel == move_channel) joint.move = scaling({1, sign, 1})(change.value);
            if (change.channel >= first_amount) joint.*amounts[change.channel - first_amount] = change.value.x;
        }
        pose.push_back(joint);
    }
    return pose;
}

std::vector<AnimationFrame> PoseReader::frames(const Statement& line, std::string_view word,
                                               const Model& model) const {
    const bool is_lit = word.ends_with('!');
    if (is_lit) word.remove_suffix(1);
    const std::size_t star = word.find('*');
    const int count = star == std::string_view::npos ? 1 : line.to_integer(word.substr(star + 1), 1, 16);
    word = word.substr(0, star);
    const std::size_t dots = word.find("..");
    const Pose first = pose(line, word.substr(0, dots), model);
    const Pose last = dots == std::string_view::npos ? first : pose(line, word.substr(dots + 2), model);
    // A single frame between two poses is halfway.
    if (count == 1) return {{lerp_pose(first, last, 0.5), is_lit}};
    std::vector<AnimationFrame> frames;
    for (int n = 0; n + 1 < count; ++n) frames.push_back({lerp_pose(first, last, n / (count - 1.0)), is_lit});
    frames.push_back({last, is_lit});
    return frames;
}

}  // namespace talus::art::sprites
