#include "Client/GameSound.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <utility>

#include "Core/Text.h"
#include "Files/Sounds/SoundsWriter.h"
#include "Game/State/GameState.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"
#include "Sound/OpenAL/Device.h"
#include "Sound/OpenAL/Mixer.h"
#include "Sound/SoundManager.h"

namespace talus {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int values_in_tick = 2 * al::recording_rate / ticks_per_second;
constexpr int max_recording_minutes = 30;
constexpr double max_replacement_seconds = 600;

/// A squared slider position sounds more even than a linear one.
double gain_of(double slider) {
    return slider > 0 ? std::min(slider * slider, 1.0) : 0;
}

std::shared_ptr<const SoundsFile> open_sounds(const std::string& path) {
    return std::make_shared<const SoundsFile>(path, read_forks(path));
}

void apply_replacement(const SoundReplacement& replacement, const Scenario& scenario,
                       const std::vector<XmlDocument>& mml, SoundLibrary& library, Warnings& warnings) {
    const auto named_by = std::ranges::find(mml, replacement.place.file, &XmlDocument::file);
    try {
        std::optional<Bytes> contents = scenario.read(replacement.file, &*named_by);
        if (!contents) throw FormatError("there is no such file");
        SoundSample sample = AudioFile(std::move(*contents)).read(max_replacement_seconds);
        if (sample.values.empty()) throw FormatError("there is no sound in it");
        library.replace(replacement.sound, replacement.variant, std::move(sample));
    } catch (const std::runtime_error& error) {
        warnings.add(replacement.place,
                     fmt::format("\"{}\" is left out: {}", excerpt(replacement.file), error.what()));
    }
}

}  // namespace

struct GameSound::Audio {
    explicit Audio(std::unique_ptr<al::Device> opened) : device(std::move(opened)) {}

    void load_bundled(bool is_marathon_1, const std::vector<XmlDocument>& mml) {
        sound_manager.reset();
        mixer.stop_voices();
        settings = sound_settings(is_marathon_1, mml);
        if (!bundled) bundled = open_sounds(joined_path(bundled_folder(), "Sounds.sndA"));
        library = SoundLibrary(nullptr, bundled, playback_warnings);
    }

    /// If this throws, the bundled sounds remain loaded.
    void load(const Scenario& scenario, int level, const std::vector<XmlDocument>& mml, Warnings& warnings) {
        load_bundled(scenario.map().is_marathon_1(), mml);
        const std::optional<std::string> path = scenario.sounds_path();
        if (!path || (own && own->path() != *path)) own.reset();
        if (path && !own && !are_the_same_file(*path, bundled->path())) own = open_sounds(*path);
        library = SoundLibrary(own, bundled, playback_warnings);
        for (const PatchFile& patch : scenario.sounds_patches(level)) {
            try {
                library.patch(decode_sounds_patch(patch.bytes));
            } catch (const FormatError& error) {
                warnings.add({patch.name}, fmt::format("this sounds patch is left out: {}", error.what()));
            }
        }
        for (const SoundReplacement& replacement : settings.replacements)
            apply_replacement(replacement, scenario, mml, library, warnings);
    }

    void record_tick(SoundSample& sample) {
        mixer.feed_music(music_player, 1.0 / ticks_per_second, playback_warnings);
        is_too_long = sample.seconds() >= 60 * max_recording_minutes;
        if (is_too_long) return;
        sample.values.resize(sample.values.size() + values_in_tick);
        device->render(std::span(sample.values).last(values_in_tick));
    }

    std::unique_ptr<al::Device> device;
    al::Mixer mixer;
    MusicPlayer music_player;
    Clock::time_point last_frame = Clock::now();

    /// Warnings about sounds that prove damaged only when first played.
    Warnings playback_warnings;
    std::shared_ptr<const SoundsFile> own;
    std::shared_ptr<const SoundsFile> bundled;
    SoundSettings settings = sound_settings(false);
    SoundLibrary library{nullptr, nullptr, playback_warnings};
    std::optional<SoundManager> sound_manager;
    std::vector<SpriteInstance> sprites;

    std::optional<SoundSample> recording;
    bool is_too_long = false;
};

GameSound::GameSound(SoundOutput output) {
    if (output == SoundOutput::silent) return;
    std::unique_ptr<al::Device> device =
        output == SoundOutput::device ? al::Device::open() : al::Device::open_loopback();
    if (!device && output == SoundOutput::recording)
        throw InputError({"--audio"}, "this system's OpenAL cannot record", "Install OpenAL Soft.");
    if (!device) return;
    audio_ = std::make_unique<Audio>(std::move(device));
    if (output == SoundOutput::recording) audio_->recording = SoundSample{2, al::recording_rate};
    set_volumes({});
}

GameSound::~GameSound() = default;

void GameSound::start_title(const Scenario& scenario, Warnings& warnings) {
    if (!audio_) return;
    Playlist playlist;
    if (const std::optional<std::string> music = scenario.title_music()) playlist.paths.push_back(*music);
    audio_->music_player.play(std::move(playlist), warnings);
    const int level = scenario.map().level_numbers().front();
    Warnings ignored_warnings;
    audio_->load(scenario, level, scenario.mml(level, ignored_warnings), ignored_warnings);
}

void GameSound::start_level(const GameState& game, Warnings& warnings) {
    if (!audio_) return;
    audio_->music_player.play(game.scenario ? game.scenario->music_for(game.level_number) : Playlist{}, warnings);
    if (game.scenario) {
        audio_->load(*game.scenario, game.level_number, *game.mml, warnings);
    } else {
        audio_->load_bundled(game.world.level.is_marathon_1, *game.mml);
    }
}

void GameSound::after_jump(const GameState& /*game*/) {
    if (!audio_ || !audio_->sound_manager) return;
    audio_->sound_manager.reset();
    audio_->mixer.stop_voices();
}

void GameSound::after_tick(const GameState& game) {
    if (!audio_) return;
    if (!audio_->sound_manager) audio_->sound_manager.emplace(audio_->settings, audio_->library);
    audio_->sprites = collect_sprites(game.world, std::move(audio_->sprites));
    audio_->sound_manager->advance(game.world, game.options.local_player, audio_->sprites);
    audio_->mixer.play_voices(audio_->sound_manager->voices());
    if (audio_->recording) audio_->record_tick(*audio_->recording);
    audio_->playback_warnings.print();
}

void GameSound::update_music() {
    if (!audio_ || audio_->recording) return;
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(audio_->last_frame, now);
    // Time spent loading must not advance a music fade.
    constexpr double max_frame_seconds = 0.1;
    audio_->mixer.feed_music(audio_->music_player, std::min(passed.count(), max_frame_seconds),
                             audio_->playback_warnings);
    audio_->playback_warnings.print();
}

void GameSound::set_paused(bool paused) {
    if (audio_) audio_->mixer.set_paused(paused);
}

void GameSound::set_volumes(const Volumes& volumes) {
    if (audio_) audio_->mixer.set_gains(gain_of(volumes.effects), gain_of(volumes.music));
}

void GameSound::play(MenuSound sound) {
    if (!audio_) return;
    const SoundSettings& settings = audio_->settings;
    // In the order of `MenuSound`.
    const std::array numbers{settings.dialog[SoundSettings::dialog_click],
                             settings.dialog[SoundSettings::dialog_accept],
                             settings.dialog[SoundSettings::dialog_cancel],
                             settings.dialog[SoundSettings::dialog_error], settings.volume_test};
    const SoundDefinition& found = audio_->library.find(numbers[static_cast<int>(sound)]);
    if (!found.permutations.empty()) audio_->mixer.play_menu_sound(*found.permutations.front());
}

void GameSound::play_resource(ByteView resource, const std::string& file, Warnings& warnings) {
    try {
        if (audio_) audio_->mixer.play_chapter_sound(decode_sound_resource(resource));
    } catch (const FormatError& error) {
        warnings.add({file}, fmt::format("a chapter screen's sound is left out: {}", error.what()));
    }
}

void GameSound::save_recording(const std::string& path) const {
    if (!audio_ || !audio_->recording) return;
    if (audio_->is_too_long) {
        throw InputError({path},
                         fmt::format("the run is too long to record: over {} minutes", max_recording_minutes),
                         "Shorten it, or leave out --audio.");
    }
    const Bytes wave = encode_wave(*audio_->recording);
    write_files({{path, wave}});
}

}  // namespace talus
