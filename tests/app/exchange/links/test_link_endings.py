from companion.app.exchange.links.encoding import OPEN, data_in, document_in, link_to
from tests.support.links import ADDRESS


def test_no_link_ends_in_a_sign_that_a_chat_app_would_leave_out():
    documents = [{"numbers": [n * each**2 for each in range(60)]} for n in range(1000)]
    links = [link_to(ADDRESS, each) for each in documents]
    assert any(link.endswith("_A") for link in links)
    for link, document in zip(links, documents, strict=True):
        data = link.partition(OPEN)[2]
        assert data[-1].isalnum()
        assert (document_in(data), data_in(f"Look: {link} and more")) == (document, data)
