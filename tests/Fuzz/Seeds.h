// The small, sound inputs that the fuzzer starts from. Most are of one level, seeds/yard.plan.
#pragma once

#include <string>
#include <vector>

#include "Game/State/GameState.h"
#include "Platform/Bytes.h"
#include "Support/ZipBuilder.h"

namespace talus::fuzz {

struct BuiltPlan {
    Bytes map;
    std::string slopes;
};

/// As `talus-map build` does. Throws InputError.
BuiltPlan build_plan(ByteView text);

const BuiltPlan& yard();
/// Every collection has the same few sequences, so that no game asks for the bundled ones.
const Bytes& plain_shapes();
/// The yard's files, in a folder that lasts as long as the program.
const std::string& yard_folder();
/// As it is after two seconds of fighting.
const GameState& yard_game();
/// The path of that game, saved.
const std::string& yard_save();

struct PluginListing {
    /// A loose plugin's Plugin.xml.
    std::string manifest;
    test::Files zipped;
};

/// The text starts with the manifest. Then each line `== NAME` starts a file of an archive.
PluginListing read_listing(std::string_view text);

std::vector<Bytes> wad_seeds();
std::vector<Bytes> map_seeds();
std::vector<Bytes> shapes_seeds();
std::vector<Bytes> sounds_seeds();
std::vector<Bytes> physics_seeds();
std::vector<Bytes> terminals_seeds();
std::vector<Bytes> slopes_seeds();
/// A listing, whose files the target gives right checksums; and their archive, byte for byte.
std::vector<Bytes> plugins_seeds();
std::vector<Bytes> plans_seeds();
/// The JSON of a saved game of version 1, up to but without its closing brace.
std::vector<Bytes> saves_seeds();
/// Each is the name of a file in a saved game's archive, a line end, and that file.
std::vector<Bytes> archives_seeds();
/// A film's inputs.
std::vector<Bytes> films_seeds();

}  // namespace talus::fuzz
