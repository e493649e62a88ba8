#include "Sound/OpenAL/Device.h"

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>
#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace talus::al {
namespace {

#ifdef _WIN32
void set_environment(const char* name, const char* value) {
    _putenv_s(name, value);
}
#else
void set_environment(const char* name, const char* value) {
    setenv(name, value, 1);
}

/// Silences standard error for its lifetime: ALSA and JACK print many errors when they find no hardware.
class StderrSilencer {
public:
    StderrSilencer() {
        if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) return;
        const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (nowhere < 0) return;
        saved_ = dup(STDERR_FILENO);
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    StderrSilencer(const StderrSilencer&) = delete;
    StderrSilencer& operator=(const StderrSilencer&) = delete;
    ~StderrSilencer() {
        if (saved_ < 0) return;
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

private:
    int saved_ = -1;
};
#endif

}  // namespace

std::unique_ptr<Device> Device::open() {
#ifndef _WIN32
    const StderrSilencer silencer;
#endif
    return with_context(alcOpenDevice(nullptr), {});
}

std::unique_ptr<Device> Device::open_loopback() {
    // OpenAL starts its drivers on the first call, even for a loopback, and some of them contact a sound server.
    set_environment("ALSOFT_DRIVERS", "null");
    return with_context(alcLoopbackOpenDeviceSOFT(nullptr),
                        {ALC_FREQUENCY, recording_rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                         ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_HRTF_SOFT, ALC_FALSE});
}

std::unique_ptr<Device> Device::with_context(void* handle, std::vector<int> attributes) {
    if (handle == nullptr) return nullptr;
    std::unique_ptr<Device> device(new Device);
    device->device_ = handle;
    // Without the limiter, a fight would clip.
    attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
    ALCcontext* const context = alcCreateContext(static_cast<ALCdevice*>(handle), attributes.data());
    device->context_ = context;
    if (context == nullptr || alcMakeContextCurrent(context) == ALC_FALSE) return nullptr;
    alDistanceModel(AL_NONE);
    return device;
}

Device::~Device() {
    alcMakeContextCurrent(nullptr);
    if (context_ != nullptr) alcDestroyContext(static_cast<ALCcontext*>(context_));
    alcCloseDevice(static_cast<ALCdevice*>(device_));
}

void Device::render(std::span<std::int16_t> values) {
    // Mix to floats: OpenAL dithers integers, and silence should be exact zeros.
    std::vector<float> mix(values.size());
    alcRenderSamplesSOFT(static_cast<ALCdevice*>(device_), mix.data(), static_cast<ALCsizei>(mix.size() / 2));
    std::ranges::transform(mix, values.begin(), [](float value) {
        return static_cast<std::int16_t>(std::lrint(std::clamp(value, -1.0F, 1.0F) * 32767));
    });
}

}  // namespace talus::al
