def test_a_script_error_or_a_policy_violation_is_recorded_and_outlives_a_reload(phone):
    phone.add_script(
        """if (!sessionStorage.faults) {
            setTimeout(() => { throw new Error('thrown'); });
            Promise.reject(new Error('rejected'));
            console.error('logged');
            document.body.setAttribute('style', 'color: red');
        }"""
    )
    expected = ["thrown", "rejected", "logged", "Violation of style-src"]
    phone.open("/")
    phone.wait_until(
        lambda: all(fault in phone.tab.evaluate("() => sessionStorage.faults") for fault in expected),
        "4 faults",
    )
    phone.tab.reload()
    assert len(phone.take_faults()) == len(expected)
