// An OpenAL Soft device with its context. Only one may be open at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace talus::al {

constexpr int recording_rate = 44100;

class Device {
public:
    /// Opens the system's default device. Returns null, silently, if there is none.
    static std::unique_ptr<Device> open();
    /// Opens a device that mixes only when `render` is called. Returns null if OpenAL cannot.
    static std::unique_ptr<Device> open_loopback();

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Mixes interleaved stereo samples at `recording_rate`.
    void render(std::span<std::int16_t> values);

private:
    Device() = default;
    static std::unique_ptr<Device> with_context(void* handle, std::vector<int> attributes);

    void* device_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace talus::al
