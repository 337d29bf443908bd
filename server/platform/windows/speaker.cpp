#include "server/platform/speaker.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "server/platform/system.hpp"
#include "server/platform/windows/win32.hpp"
// This needs windows.h first.
#include <oleauto.h>

namespace earshot {
namespace {

/// NVDA, by the controller client that the user has put beside the program.
class Nvda : public Speaker {
 public:
  static bool is_running() { return FindWindowW(L"wxWindowClassNR", L"NVDA") != nullptr; }

  static std::unique_ptr<Speaker> connect() {
    for (const char* name : {"nvdaControllerClient.dll", "nvdaControllerClient64.dll"}) {
      auto nvda =
          std::make_unique<Nvda>(LoadLibraryW((program_file().parent_path() / name).c_str()));
      if (nvda->call("nvdaController_testIfRunning")) return nvda;
    }
    return nullptr;
  }

  explicit Nvda(HMODULE library) : library_(library) {}

  void say(const std::string& text, bool urgent) override {
    if (urgent) hush();
    const std::wstring wide = widened(text);
    call("nvdaController_speakText", wide.c_str());
    call("nvdaController_brailleMessage", wide.c_str());
  }
  void hush() override { call("nvdaController_cancelSpeech"); }

 private:
  /// Each of its functions gives 0 for success.
  template <class... Arguments>
  bool call(const char* name, Arguments... arguments) const {
    const FARPROC function = library_ != nullptr ? GetProcAddress(library_, name) : nullptr;
    return function != nullptr &&
           std::bit_cast<ULONG(WINAPI*)(Arguments...)>(function)(arguments...) == 0;
  }

  HMODULE library_;
};

/// A COM object whose methods are called by name.
class Automation {
 public:
  explicit Automation(const wchar_t* program) {
    CLSID id{};
    void* made = nullptr;
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    if (SUCCEEDED(CLSIDFromProgID(program, &id)))
      CoCreateInstance(id, nullptr, CLSCTX_ALL, IID_IDispatch, &made);
    object_.reset(static_cast<IDispatch*>(made));
  }

  /// With a text and then a number, as far as they are given. False if it fails, or answers false.
  bool call(std::wstring method, const std::optional<std::string>& text = {},
            std::optional<int> number = {}) const {
    wchar_t* name = method.data();
    DISPID id = 0;
    if (!object_ || FAILED(object_->GetIDsOfNames(IID_NULL, &name, 1, LOCALE_USER_DEFAULT, &id)))
      return false;
    // They go last first.
    std::vector<VARIANT> arguments;
    if (number) {
      V_VT(&arguments.emplace_back()) = VT_I4;
      V_I4(&arguments.back()) = *number;
    }
    if (text) {
      V_VT(&arguments.emplace_back()) = VT_BSTR;
      V_BSTR(&arguments.back()) = SysAllocString(widened(*text).c_str());
    }
    DISPPARAMS parameters{arguments.data(), nullptr, static_cast<UINT>(arguments.size()), 0};
    VARIANT answer{};
    const HRESULT result = object_->Invoke(id, IID_NULL, LOCALE_USER_DEFAULT, DISPATCH_METHOD,
                                           &parameters, &answer, nullptr, nullptr);
    for (VARIANT& argument : arguments) VariantClear(&argument);
    return SUCCEEDED(result) && (V_VT(&answer) != VT_BOOL || V_BOOL(&answer) != VARIANT_FALSE);
  }

 private:
  struct Release {
    void operator()(IDispatch* object) const { object->Release(); }
  };
  std::unique_ptr<IDispatch, Release> object_;
};

class Jaws : public Speaker {
 public:
  /// It is there to be made even while JAWS is not running, but then says nothing.
  bool answers() const { return api_.call(L"SayString", " ", 0); }

  void say(const std::string& text, bool urgent) override {
    api_.call(L"SayString", text, urgent ? 1 : 0);
    // This is a line of JAWS's script language, which the text must not be able to leave.
    std::string quoted = text;
    std::ranges::replace(quoted, '"', '\'');
    std::ranges::replace_if(quoted, [](char c) { return c == '\\' || c == '\n'; }, ' ');
    api_.call(L"RunFunction", "BrailleString(\"" + quoted + "\")");
  }
  void hush() override { api_.call(L"StopSpeech"); }

 private:
  Automation api_{L"FreedomSci.JawsApi"};
};

class Sapi : public Speaker {
 public:
  bool answers() const { return voice_.call(L"Speak", "", asynchronous); }

  void say(const std::string& text, bool urgent) override {
    voice_.call(L"Speak", text, asynchronous | not_xml | (urgent ? purge : 0));
  }
  void hush() override { voice_.call(L"Speak", "", asynchronous | purge); }

 private:
  static constexpr int asynchronous = 1;
  static constexpr int purge = 2;
  static constexpr int not_xml = 16;

  Automation voice_{L"SAPI.SpVoice"};
};

}  // namespace

const char* Speaker::why_missing() {
  return Nvda::is_running() ? "speech.no_controller" : "speech.no_voice";
}

std::unique_ptr<Speaker> Speaker::connect() {
  if (auto nvda = Nvda::connect()) return nvda;
  // It reads the window by itself, and a second voice would talk over it.
  if (Nvda::is_running()) return nullptr;
  if (auto jaws = std::make_unique<Jaws>(); jaws->answers()) return jaws;
  if (auto sapi = std::make_unique<Sapi>(); sapi->answers()) return sapi;
  return nullptr;
}

}  // namespace earshot
