// A stand-in for NVDA's controller client, for JAWS's COM object and for a SAPI voice. It speaks
// nothing, and writes each call to the file that STAND_IN_LOG names. It claims to be running only
// as the one that STAND_IN_RUNNING names.

#include <fstream>
#include <vector>

#include "server/platform/windows/win32.hpp"
// This needs windows.h first.
#include <oleauto.h>

namespace {

bool is_running(std::string_view name) {
  const char* running = std::getenv("STAND_IN_RUNNING");
  return running != nullptr && std::string_view(running).find(name) != std::string_view::npos;
}

ULONG note(const std::string& call) {
  std::ofstream(std::filesystem::path(_wgetenv(L"STAND_IN_LOG")), std::ios::app | std::ios::binary)
      << call << '\f';
  return 0;
}

/// It is its own factory, and lasts as long as the library.
class Voice : public IDispatch, public IClassFactory {
 public:
  virtual ~Voice() = default;

  HRESULT WINAPI QueryInterface(REFIID wanted, void** found) override {
    *found = nullptr;
    if (wanted == IID_IClassFactory) *found = static_cast<IClassFactory*>(this);
    if (wanted == IID_IDispatch || wanted == IID_IUnknown) *found = static_cast<IDispatch*>(this);
    return *found != nullptr ? S_OK : E_NOINTERFACE;
  }
  ULONG WINAPI AddRef() override { return 1; }
  ULONG WINAPI Release() override { return 1; }
  HRESULT WINAPI CreateInstance(IUnknown* /*outer*/, REFIID wanted, void** made) override {
    return QueryInterface(wanted, made);
  }
  HRESULT WINAPI LockServer(BOOL /*lock*/) override { return S_OK; }
  HRESULT WINAPI GetTypeInfoCount(UINT* /*count*/) override { return E_NOTIMPL; }
  HRESULT WINAPI GetTypeInfo(UINT /*which*/, LCID /*locale*/, ITypeInfo** /*info*/) override {
    return E_NOTIMPL;
  }

  HRESULT WINAPI GetIDsOfNames(REFIID /*unused*/, LPOLESTR* names, UINT /*count*/, LCID /*locale*/,
                               DISPID* id) override {
    *id = static_cast<DISPID>(methods_.size());
    methods_.push_back(earshot::narrowed(*names));
    return S_OK;
  }

  HRESULT WINAPI Invoke(DISPID id, REFIID /*unused*/, LCID /*locale*/, WORD /*kind*/,
                        DISPPARAMS* given, VARIANT* answer, EXCEPINFO* /*error*/,
                        UINT* /*wrong*/) override {
    std::string call = methods_.at(static_cast<size_t>(id));
    if (call == "Speak" && !is_running("sapi")) return E_FAIL;
    V_VT(answer) = VT_BOOL;
    V_BOOL(answer) = call == "Speak" || is_running("jaws") ? VARIANT_TRUE : VARIANT_FALSE;
    for (UINT left = given->cArgs; left > 0; --left) {
      const VARIANT* argument = &given->rgvarg[left - 1];
      call += "|" + (V_VT(argument) == VT_BSTR ? earshot::narrowed(V_BSTR(argument))
                                               : std::to_string(V_I4(argument)));
    }
    if (V_BOOL(answer) != VARIANT_FALSE) note(call);
    return S_OK;
  }

 private:
  std::vector<std::string> methods_;
};

}  // namespace

// NOLINTBEGIN(readability-*): these names are their makers'.
extern "C" {
ULONG nvdaController_testIfRunning() {
  // As NVDA is to a program whose controller does not work: only a window.
  if (is_running("window")) {
    const WNDCLASSW kind{.lpfnWndProc = DefWindowProcW, .lpszClassName = L"wxWindowClassNR"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"NVDA", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr,
                    nullptr);
  }
  return is_running("nvda") ? 0 : RPC_S_SERVER_UNAVAILABLE;
}
ULONG nvdaController_speakText(const wchar_t* text) {
  return note("speakText|" + earshot::narrowed(text));
}
ULONG nvdaController_brailleMessage(const wchar_t* text) {
  return note("brailleMessage|" + earshot::narrowed(text));
}
ULONG nvdaController_cancelSpeech() { return note("cancelSpeech"); }

HRESULT WINAPI DllGetClassObject(REFCLSID /*id*/, REFIID wanted, void** made) {
  static Voice voice;
  return voice.QueryInterface(wanted, made);
}
}
// NOLINTEND(readability-*)
