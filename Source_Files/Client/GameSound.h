// The sound and music of the game and the menus.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "Core/Error.h"
#include "Game/GameObserver.h"
#include "Platform/Bytes.h"

namespace talus {

class Scenario;

/// Slider positions, from 0 to 1.
struct Volumes {
    double effects = 0.8;
    double music = 0.6;
};

enum class MenuSound : std::uint8_t { move, choose, back, refuse, volume };

enum class SoundOutput : std::uint8_t {
    /// Every method does nothing, and no file is read.
    silent,
    /// The system's audio device, or silence if there is none.
    device,
    /// Mixes each tick into memory, without opening a device.
    recording,
};

/// Lives as long as the program, and keeps no reference to its arguments.
class GameSound : public GameObserver {
public:
    explicit GameSound(SoundOutput output);
    ~GameSound() override;

    /// Stops the level's sounds and fades to the title music. Throws like `start_level`.
    void start_title(const Scenario& scenario, Warnings& warnings);
    /// Loads the level's sounds and starts its music, unless that is already playing. Throws InputError if the
    /// Sounds file is damaged, leaving the bundled sounds loaded.
    void start_level(const GameState& game, Warnings& warnings);
    void after_tick(const GameState& game) override;
    /// Stops the level's sounds.
    void after_jump(const GameState& game) override;
    void after_skipped_tick(const GameState& game) override { after_jump(game); }
    /// Streams the music. Call it in every frame, in menus too.
    void update_music();

    /// Pauses the level's sounds, but not music or menu sounds.
    void set_paused(bool paused);
    void set_volumes(const Volumes& volumes);
    void play(MenuSound sound);
    /// Plays a chapter screen's `snd ` resource, until it ends or a level or the title starts.
    void play_resource(ByteView resource, const std::string& file, Warnings& warnings);

    /// Writes the recording as a WAV file. Throws InputError.
    void save_recording(const std::string& path) const;

private:
    struct Audio;
    /// Null when the output is silent.
    std::unique_ptr<Audio> audio_;
};

}  // namespace talus
